// A lesson's text gets into the page only through `html_element`, `to_markup` or `script_data`.
#include "app/web/lesson_html.hpp"

#include <fmt/ranges.h>

#include <ranges>

#include "app/report/report.hpp"
#include "core/io/text/markup.hpp"
#include "render/embedded.hpp"

namespace wavecut {
namespace {

std::string html_document(const std::string& title, const std::string& body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
{}
<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                     html_element("title", title), embedded_file("lesson.css"), body);
}

// Without "<", nothing in it can end the script.
std::string script_data(const Json& json) {
  std::string safe;
  for (const char c : text_of(json, -1)) {
    if (c == '<') {
      safe += "\\u003c";
    } else {
      safe += c;
    }
  }
  return safe;
}

std::string paragraphs(std::string_view words, std::string_view style) {
  std::string html;
  for (const auto line : std::views::split(words, '\n')) {
    if (!line.empty())
      html += html_element("p", {line.begin(), line.end()}, fmt::format("class=\"{}\"", style));
  }
  return html;
}

std::string printed_legend(const Json& keys) {
  std::string html = "<ul class=\"legend\">";
  for (const Json& key : keys) {
    html += fmt::format(
        R"html(<li>{} <i class="{}" style="--ink:linear-gradient(90deg,{})"></i> {}</li>)html",
        to_markup(key["before"].get<std::string>()), key["mark"].get<std::string>(),
        fmt::join(key["colors"].get<std::vector<std::string>>(), ","),
        to_markup(key["label"].get<std::string>()));
  }
  return html + "</ul>";
}

std::string printed_costs(const Json& page) {
  const Json::json_pointer levels("/task/levels");
  if (!page.contains(levels)) return {};
  std::string html = "<table><tr><th>Level<th>Frontier<th>Push<th>Pull";
  for (const auto& [level, costs] : page[levels].items())
    html += fmt::format("<tr><td>{}<td>{}<td>{:.7g}<td>{:.7g}", level,
                        costs["frontier"].get<VertexId>(), costs["push"].get<double>(),
                        costs["pull"].get<double>());
  return html + "</table>";
}

std::string printed_page(const Page& page, std::size_t number, const RecordedPage& recorded) {
  std::string html = fmt::format(
      "<section>{}{}{}{}<div class=\"panes\">",
      html_element("h2",
                   fmt::format("{}. {}{}", number, page.title, page.answers ? ": the answer" : "")),
      paragraphs(recorded.say, "say"), paragraphs(recorded.ask, "ask"),
      paragraphs(recorded.goal, "note"));
  for (const auto& [name, url, description] : recorded.printed)
    html += fmt::format(R"(<img class="{}" alt="{}" src="{}">)", name, to_markup(description), url);
  return fmt::format("{}</div>{}{}{}</section>\n", html, paragraphs(recorded.sentence, "note"),
                     printed_legend(recorded.printed_legend), printed_costs(recorded.json));
}

}  // namespace

std::string lesson_html(const Lesson& lesson, std::uint64_t seed,
                        const std::vector<RecordedPage>& pages, const FrameStore& frames,
                        bool has_index) {
  Json data{{"title", lesson.title},
            {"seeded", lesson.seeded()},
            {"seed", lesson.seeded() ? seed : 0},
            {"index", has_index ? kIndexFile : ""},
            {"frames", frames.json()}};
  std::string body(embedded_file("player.html"));
  body += fmt::format("<article id=\"handout\">{}{}{}\n", html_element("h1", lesson.title),
                      paragraphs(lesson.summary, "note"),
                      paragraphs(lesson.seeded() ? fmt::format("Seed {}", seed) : "", "note"));
  for (std::size_t i = 0; i < pages.size(); ++i) {
    body += printed_page(lesson.pages[i], i + 1, pages[i]);
    data["pages"].push_back(pages[i].json);
  }
  body += fmt::format(
      "</article>\n<script id=\"data\" type=\"application/json\">{}</script>\n<script>\n",
      script_data(data));
  for (const char* script :
       {"elements.js", "frames.js", "checks.js", "work.js", "tasks.js", "player.js"})
    body += embedded_file(script);
  return html_document(lesson.title, body + "</script>\n");
}

std::string index_html(const std::string& title, const std::vector<IndexEntry>& entries) {
  std::string body = fmt::format("<main id=\"index\">{}<ol>\n", html_element("h1", title));
  for (const IndexEntry& entry : entries) {
    body += fmt::format(R"(<li><a href="./{}"><img alt="" src="{}">{}{}</a></li>)"
                        "\n",
                        to_markup(entry.file), entry.picture_url, html_element("h2", entry.title),
                        html_element("p", entry.summary));
  }
  return html_document(title, body + "</ol></main>\n");
}

}  // namespace wavecut
