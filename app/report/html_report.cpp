#include "app/report/html_report.hpp"

#include "app/build_info.hpp"
#include "app/report/partition_report.hpp"
#include "core/io/text/base64.hpp"
#include "core/io/text/markup.hpp"
#include "core/text.hpp"
#include "kernels/draw/palette.hpp"
#include "render/embedded.hpp"

namespace wavecut {
namespace {

// Everything that goes into the page passes through `to_markup` or `html_element`.
std::string explained(std::string_view definition) {
  return fmt::format("title=\"{}\"", to_markup(definition));
}

std::string colour_dot(const ScoredPartition& scored, PartId part) {
  const Colour colour = palette::part(scored.colours[part]);
  return fmt::format("<i style=\"background:rgb({:.0f},{:.0f},{:.0f})\"></i>", 255 * colour.r,
                     255 * colour.g, 255 * colour.b);
}

class HtmlPage {
 public:
  HtmlPage(const Graph& graph, const std::vector<ReportedPartition>& partitions,
           const HaloModel& model)
      : graph_(graph), partitions_(partitions), model_(model) {}

  std::string write() && {
    add("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, "
        "initial-scale=1\">\n{}\n<style>\n{}</style>\n</head>\n<body>\n",
        html_element("title", graph_.name + " · Wavecut"), embedded_file("report.css"));
    add("{}\n{}\n", html_element("h1", graph_.name),
        html_element("p", size_text(graph_), "class=\"lead\""));
    for (const std::string& warning : warnings_among(graph_.notes, kUsesAll))
      add("{}\n", html_element("p", "Wavecut " + warning + ".", "class=\"warning\""));
    side_by_side(&HtmlPage::add_pictures, partitions_.size() == 1 ? "alone" : "");
    add("<h2>Scores</h2>\n");
    add_scores();
    add("<h2>Findings</h2>\n");
    side_by_side(&HtmlPage::add_findings);
    add("{}\n", html_element("h2", terms_("Parts")));
    for (const ReportedPartition& partition : partitions_) add_parts(partition);
    add("{}\n</body>\n</html>\n",
        html_element(
            "footer",
            fmt::format("Made with Wavecut {}. Point at a number's name for its definition.",
                        build_commit())));
    return std::move(page_);
  }

 private:
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(page_), format, std::forward<Args>(args)...);
  }

  void side_by_side(void (HtmlPage::*column)(const ReportedPartition&),
                    std::string_view style = {}) {
    add("<div class=\"columns {}\">\n", style);
    for (const ReportedPartition& partition : partitions_) {
      add("<section>\n{}\n", html_element("h3", partition.title));
      (this->*column)(partition);
      add("</section>\n");
    }
    add("</div>\n");
  }

  void add_pictures(const ReportedPartition& partition) {
    for (const auto& [caption, image] : partition.pictures) {
      add("<figure><img alt=\"{}\" src=\"data:image/png;base64,{}\">{}</figure>\n",
          to_markup(caption), to_base64(encode_png(image)), html_element("figcaption", caption));
    }
  }

  void add_scores() {
    std::vector<std::vector<Score>> columns;
    std::vector<Score> rows;
    add("<div class=\"scroll\"><table class=\"scores\">\n<tr><td></td>");
    for (const ReportedPartition& partition : partitions_) {
      const PartitionMetrics& metrics = partition.scored->metrics;
      std::vector<Score>& scores = columns.emplace_back(scores_of(metrics));
      scores.insert(scores.begin(),
                    {"k", "Parts", "How many there are.", 0, 1.0 * metrics.part_count()});
      std::ranges::copy(halo_scores(metrics, model_), std::back_inserter(scores));
      std::ranges::copy_if(scores, std::back_inserter(rows), [&](const Score& score) {
        return std::ranges::count(rows, score.key, &Score::key) == 0;
      });
      add("{}", html_element("th", partition.title, "scope=\"col\""));
    }
    for (const Score& row : rows) {
      add("</tr>\n<tr>{}", html_element("th", terms_(row.title),
                                        "scope=\"row\" " + explained(terms_(row.definition))));
      for (const std::vector<Score>& scores : columns) {
        const auto score = std::ranges::find(scores, row.key, &Score::key);
        add("{}",
            html_element("td",
                         score == scores.end() ? "–" : number_text(score->value, score->decimals)));
      }
    }
    add("</tr>\n</table></div>\n{}\n",
        html_element("p", fmt::format("The efficiency is a model of {}.", model_.text()),
                     "class=\"note\""));
  }

  void add_findings(const ReportedPartition& partition) {
    constexpr std::size_t kMostListed = 50;
    const ScoredPartition& scored = *partition.scored;
    for (const std::string& warning : scored.outcome.warnings)
      add("{}\n", html_element("p", warning, "class=\"warning\""));
    if (scored.findings.empty())
      add("{}\n", html_element("p", terms_(kNoFindings), "class=\"note\""));
    for (const Finding& finding : scored.findings | std::views::take(kMostListed))
      add("<p>{}{}</p>\n", colour_dot(scored, finding.part), to_markup(finding.text));
    if (scored.findings.size() > kMostListed)
      add("{}\n", html_element("p",
                               fmt::format("{} more are less severe.",
                                           grouped(scored.findings.size() - kMostListed)),
                               "class=\"note\""));
  }

  void add_parts(const ReportedPartition& partition) {
    constexpr PartId kMostUnfolded = 64;
    const ScoredPartition& scored = *partition.scored;
    const std::vector<Cells> table = part_table(graph_, scored);
    add("<details{}>{}\n<div class=\"scroll\"><table>\n<tr>",
        scored.metrics.part_count() <= kMostUnfolded ? " open" : "",
        html_element("summary", partition.title));
    for (const std::string& title : table[0]) add("{}", html_element("th", title, "scope=\"col\""));
    add("{}",
        html_element("th", terms_("Edges shared with each part"), R"(scope="col" class="links")"));
    for (PartId part = 0; part < scored.metrics.part_count(); ++part) {
      add("</tr>\n<tr><th scope=\"row\">{}{}</th>", colour_dot(scored, part),
          to_markup(table[part + 1][0]));
      for (const std::string& cell : table[part + 1] | std::views::drop(1))
        add("{}", html_element("td", cell));
      add("<td class=\"links\">");
      for (const PartLink& link : scored.metrics.links_from(part))
        add("<span><b>{}:</b> {}</span> ", link.to, grouped(link.cut_weight));
      add("</td>");
    }
    add("</tr>\n</table></div></details>\n");
  }

  const Graph& graph_;
  const std::vector<ReportedPartition>& partitions_;
  const HaloModel& model_;
  Terms terms_ = graph_.terms();
  std::string page_;
};

}  // namespace

std::string html_report(const Graph& graph, const std::vector<ReportedPartition>& partitions,
                        const HaloModel& model) {
  return HtmlPage(graph, partitions, model).write();
}

}  // namespace wavecut
