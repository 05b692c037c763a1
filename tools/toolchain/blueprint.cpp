#include "tools/toolchain/blueprint.h"

#include <sys/mman.h>

#include "core/error.h"

namespace sharkfuzz {

NamedFile probe_file(std::string_view name) {
  return warm_file("tools/toolchain/probes/" + std::string(name));
}

Descriptor keep_image(Launch& launch, std::string_view bytes) {
  Descriptor image(memfd_create(kNativeProgram, MFD_CLOEXEC));
  if (!image || !write_all(image.get(), bytes))
    throw os_error("cannot keep a copy of the program in memory");
  launch.image = image.path();
  return image;
}

std::variant<Remade, Complaints> remake(const Blueprint& blueprint, const Alteration& alteration,
                                        Listener& listener) {
  const Language& language = *blueprint.language;
  Source source = blueprint.source;
  source.text = alteration.text;
  Words command = blueprint.command;
  if (alteration.runs_warm) command = also_compiling(command, kNativeServer);
  for (const std::string& name : alteration.probes) {
    source.companions.push_back(probe_file(name));
    command = also_compiling(command, source.companions.back().name);
  }
  command.insert(command.end(), alteration.flags.begin(), alteration.flags.end());
  if (!alteration.links_statically) std::erase(command, "-static");

  const Compiler compiler(language, blueprint.file, blueprint.hidden, listener);
  std::variant<Compiled, Complaints> result = compiler.compile(command, source);
  const bool was_repaired = blueprint.source.text != blueprint.text && language.repair != nullptr;
  if (const auto* complaints = std::get_if<Complaints>(&result);
      complaints != nullptr && was_repaired && language.repair(source, complaints->text))
    result = compiler.compile(command, source);
  if (auto* complaints = std::get_if<Complaints>(&result)) return std::move(*complaints);

  Remade remade{blueprint.launch};
  std::vector<NamedFile>& files = std::get<Compiled>(result).files;
  if (const NamedFile* binary = file_named(files, kNativeProgram)) {
    remade.image = keep_image(remade.launch, binary->bytes);
    remade.launch.warm_command = alteration.runs_warm ? Words{kServingProgram} : Words{};
  } else {
    remade.launch.files = std::move(files);
  }
  for (Words* words : {&remade.launch.command, &remade.launch.warm_command}) {
    if (alteration.entry && !words->empty()) words->back() = *alteration.entry;
  }
  return remade;
}

}  // namespace sharkfuzz
