// wavecut._engine, which only the package's Python code calls. _engine.pyi has its types.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "app/python/module/interruptible.hpp"
#include "app/python/module/window_files.hpp"
#include "core/io/files/save_file.hpp"
#include "core/partition/scores/numbers.hpp"

namespace wavecut {
namespace {

namespace nb = nanobind;

// With the name that messages give it.
using NamedArray = std::pair<std::string, nb::ndarray<nb::ro, nb::ndim<1>>>;
using MaybeArray = std::optional<NamedArray>;
using Pairs = NamedOptions::Pairs;

ArrayView::Type type_of(const NamedArray& named) {
  const std::array types{nb::dtype<std::int8_t>(),  nb::dtype<std::uint8_t>(),
                         nb::dtype<std::int16_t>(), nb::dtype<std::uint16_t>(),
                         nb::dtype<std::int32_t>(), nb::dtype<std::uint32_t>(),
                         nb::dtype<std::int64_t>(), nb::dtype<std::uint64_t>(),
                         nb::dtype<float>(),        nb::dtype<double>()};
  if (named.second.dtype() == nb::dtype<bool>()) return ArrayView::Type::kUint8;
  const auto* found = std::ranges::find(types, named.second.dtype());
  if (found == types.end())
    throw nb::type_error((named.first + " must hold integers, or floats of 32 or 64 bits").c_str());
  return static_cast<ArrayView::Type>(found - types.begin());
}

// It refers to `named`.
ArrayView taken(const NamedArray& named) {
  const auto& [name, array] = named;
  const int memory = array.device_type();
  return located(
      {name.c_str(), nullptr, array.data(), array.size(), type_of(named), array.stride(0)},
      memory == nb::device::cuda::value || memory == nb::device::cuda_managed::value);
}

std::optional<ArrayView> taken(const MaybeArray& named) {
  return named ? std::optional(taken(*named)) : std::nullopt;
}

// A result, which Python takes as a NumPy array or copies into an array on the GPU.
template <class Ours, class Theirs>
class Values {
 public:
  explicit Values(std::shared_ptr<const DeviceArray<Ours>> values) : values_(std::move(values)) {}
  explicit Values(DeviceArray<Ours> values)
      : values_(std::make_shared<DeviceArray<Ours>>(std::move(values))) {}
  Values(const Values&) = default;
  ~Values() {
    const KeepCallersState kept;
    values_.reset();
  }

  static void bind(nb::module_& module, const char* name) {
    nb::class_<Values>(module, name)
        .def("__len__", [](const Values& self) { return self.values_->size(); })
        .def("numpy", &Values::numpy)
        .def("copy_to", &Values::copy_to);
  }

 private:
  // What is on the host already is not copied.
  [[nodiscard]] nb::ndarray<nb::numpy, Theirs> numpy() const {
    Values on_host = *this;
    if (values_->device().backend() != Backend::kCpu) {
      on_host.values_ = interruptible([this](Progress&) {
        auto copy =
            std::make_shared<DeviceArray<Ours>>(shared_device(Backend::kCpu), values_->size());
        values_->device().download(copy->data(), values_->data(), copy->size() * sizeof(Ours));
        return copy;
      });
    }
    return {const_cast<Ours*>(on_host.values_->data()), {values_->size()}, nb::cast(on_host)};
  }

  bool copy_to(const NamedArray& named) const {  // NOLINT(*-nodiscard)
    return interruptible([&](Progress&) {
      deliver(*values_, taken(named));
      return true;
    });
  }

  std::shared_ptr<const DeviceArray<Ours>> values_;
};

using Integers = Values<std::uint32_t, std::int32_t>;
using Reals = Values<double, double>;

// A file's text, or its name, need not be UTF-8.
nb::object text_of(std::string_view bytes) {
  // NOLINTNEXTLINE(*-stringview-data-usage): the length follows
  return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "backslashreplace"));
}

template <class Texts, class Text = std::identity>
nb::list texts_of(const Texts& texts, Text text = {}) {
  nb::list list;
  for (const auto& item : texts) list.append(text_of(std::invoke(text, item)));
  return list;
}

nb::object number_of(double value, int decimals) {
  return decimals == 0 ? nb::cast(std::llround(value)) : nb::cast(value);
}

nb::tuple partition_fields(const Warned<Scored>& made) {
  const PartitionMetrics& metrics = made.result->metrics;
  nb::dict scores;
  for (const Score& score : scores_of(metrics))
    scores[score.key.c_str()] = number_of(score.value, score.decimals);
  nb::dict by_part;
  for (const PartNumber& number : part_numbers()) {
    nb::list column;
    for (PartId part = 0; part < metrics.part_count(); ++part)
      column.append(number_of(number.of(metrics, part), number.decimals));
    by_part[number.key] = column;
  }
  const auto& on_device = made.result->on_device;
  const Integers parts({on_device, &on_device->of_vertex});
  return nb::make_tuple(parts, metrics.part_count(), scores, by_part,
                        texts_of(made.result->findings, &Finding::text), made.result->outcome.ms,
                        texts_of(made.warnings));
}

void bind_making(nb::class_<LibraryGraph>& graph) {
  graph
      .def_static("read",
                  [](const std::filesystem::path& source, const Pairs& options) {
                    return interruptible([&](Progress& progress) {
                      return LibraryGraph(source, NamedOptions(options), progress);
                    });
                  })
      .def_static(
          "of_arrays",
          [](const NamedArray& starts, const NamedArray& heads, bool by_rows,
             std::optional<std::int64_t> vertices, const MaybeArray& weights,
             const MaybeArray& vertex_weights, const MaybeArray& positions,
             std::uint32_t dimensions, const Pairs& options,
             const std::vector<std::string>& assumed) {
            Notes notes;
            for (const std::string& text : assumed) notes.push_back({text, Affects::kEverything});
            return interruptible([&](Progress& progress) {
              return LibraryGraph({.starts = taken(starts),
                                   .heads = taken(heads),
                                   .by_rows = by_rows,
                                   .vertices = vertices,
                                   .edge_weights = taken(weights),
                                   .vertex_weights = taken(vertex_weights),
                                   .positions = taken(positions),
                                   .dimensions = dimensions},
                                  NamedOptions(options), notes, progress);
            });
          },
          nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none(),
          nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
}

void bind_facts(nb::class_<LibraryGraph>& graph) {
  graph.def("vertex_count", &LibraryGraph::vertex_count)
      .def("edge_count", [](const LibraryGraph& self) { return self.engine().edge_count(); })
      .def("directed", [](const LibraryGraph& self) { return self.engine().directed(); })
      .def("backend",
           [](const LibraryGraph& self) { return name_of(self.engine().device().backend()); })
      .def("notes", [](const LibraryGraph& self) { return texts_of(self.notes(), &Note::text); })
      .def("ids",
           [](const LibraryGraph& self) {
             const VertexIds& ids = self.ids();
             nb::list list;
             for (VertexId v = 0; v < ids.size(); ++v)
               list.append(ids.named() ? text_of(ids[v]) : nb::cast(ids.number(v)));
             return list;
           })
      .def("find", [](const LibraryGraph& self, const std::string& id) {
        return find_vertex(self.engine().graph(), id);
      });
}

void bind_calls(nb::class_<LibraryGraph>& graph) {
  graph
      .def(
          "partition",
          [](const LibraryGraph& self, std::int64_t k, const Pairs& options,
             const MaybeArray& fixed, const MaybeArray& start) {
            return partition_fields(interruptible([&](Progress& progress) {
              return self.partition(k, NamedOptions(options), {taken(fixed), taken(start)},
                                    progress);
            }));
          },
          nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none())
      .def(
          "evaluate",
          [](const LibraryGraph& self, const NamedArray& parts, std::optional<std::int64_t> k,
             const Pairs& options) {
            return partition_fields(interruptible(
                [&](Progress&) { return self.evaluate(taken(parts), k, NamedOptions(options)); }));
          },
          nb::arg(), nb::arg().none(), nb::arg())
      .def("search",
           [](const LibraryGraph& self, const std::vector<std::int64_t>& sources,
              const Pairs& options) {
             const auto [search, warnings] = interruptible([&](Progress& progress) {
               return self.search(sources, NamedOptions(options), progress);
             });
             const auto& tree = search.tree;
             return nb::make_tuple(Integers({tree, &tree->levels}),
                                   Integers({tree, &tree->parents}), search.run.reached(),
                                   search.settings.setup.ignore_direction, search.run.ms,
                                   search.run.complete_ms(search.parents_ms), texts_of(warnings));
           })
      .def("layout",
           [](const LibraryGraph& self, std::size_t dimensions, const Pairs& options) {
             auto [points, warnings] = interruptible([&](Progress& progress) {
               return self.layout(NamedOptions(options), dimensions, progress);
             });
             return nb::make_tuple(Reals(std::move(points)), texts_of(warnings));
           })
      .def("order", [](const LibraryGraph& self, const Pairs& options) {
        OrderFigures figures;
        const auto [order, warnings] = interruptible([&](Progress& progress) {
          Warned<Permutation> made = self.order(NamedOptions(options), progress);
          figures = measure_order(self.engine().graph().edges, made.result, progress);
          return made;
        });
        return nb::make_tuple(Integers(DeviceArray<VertexId>(shared_device(Backend::kCpu), order)),
                              figures.bandwidth, figures.fill, figures.factor, texts_of(warnings));
      });
}

void bind_window_files(nb::class_<LibraryGraph>& graph) {
  using NamedField = std::tuple<std::string, NamedArray, std::vector<std::string>>;
  graph.def(
      "write_for_window",
      [](const LibraryGraph& self, const std::filesystem::path& source,
         const std::filesystem::path& folder, const MaybeArray& parts, const MaybeArray& levels,
         bool own_levels, const std::vector<std::string>& labels,
         const std::vector<NamedField>& fields) {
        const std::vector<std::string> words = interruptible([&](Progress&) {
          WindowInput input{taken(parts), taken(levels), own_levels, labels, {}};
          for (const auto& [name, values, names] : fields)
            input.fields.push_back(field_of(self, name, taken(values), names));
          return write_for_window(self, source, std::move(input), folder);
        });
        nb::list list;
        for (const std::string& word : words) list.append(nb::bytes(word.data(), word.size()));
        return list;
      },
      nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
}

void translate(const std::exception_ptr& thrown, void* error_type) try {
  std::rethrow_exception(thrown);
} catch (const Error& failure) {
  PyErr_SetObject(static_cast<PyObject*>(error_type), text_of(failure.what()).ptr());
} catch (const DeviceFault& fault) {
  PyErr_SetString(fault.kind == DeviceFault::Kind::kFull ? PyExc_MemoryError : PyExc_RuntimeError,
                  fault.what());
}

}  // namespace
}  // namespace wavecut

NB_MODULE(_engine, module) {  // NOLINT
  using namespace wavecut;
  // Daemon threads and tracebacks may hold a graph until the end.
  nb::set_leak_warnings(false);
  PyObject* error = PyErr_NewExceptionWithDoc(
      "wavecut.Error", "Input that Wavecut cannot take. The message names the cause.",
      PyExc_ValueError, nullptr);
  module.attr("__version__") = WAVECUT_VERSION;
  module.attr("Error") = nb::handle(error);
  module.attr("PASSING_FOLDER_PREFIX") = kPassingFolderPrefix;
  nb::register_exception_translator(translate, error);
  Integers::bind(module, "Integers");
  Reals::bind(module, "Reals");
  nb::class_<LibraryGraph> graph(module, "Graph");
  bind_making(graph);
  bind_facts(graph);
  bind_calls(graph);
  bind_window_files(graph);
}
