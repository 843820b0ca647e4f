#include "table_set.hpp"

#include <gelf.h>

#include <common/error.hpp>
#include <common/files.hpp>
#include <cstring>
#include <memory>
#include <prime_ring/rings_for.hpp>

namespace prime_ring::tools {
namespace {

struct Layout {
  std::string_view image;
  std::vector<Region> regions;
  std::size_t loaded = 0;
  std::size_t code = 0;

  void add(const char* name, std::size_t offset, std::size_t size, bool executable) {
    if (offset > image.size() || size > image.size() - offset) {
      fail("it is truncated or corrupt: a part of it lies past its end");
    }
    // Also bounds the work, and the rows copied, by the size of the file.
    loaded += size;
    if (loaded > image.size()) fail("it is corrupt: its parts overlap");
    if (executable) code += size;
    regions.push_back({std::string(name, ::strnlen(name, 64)), offset, image.substr(offset, size)});
  }
};

void add_sections(Elf* elf, Layout& layout) {
  std::size_t names = 0;
  if (elf_getshdrstrndx(elf, &names) != 0) fail("it is corrupt: {}", elf_errmsg(-1));
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
    GElf_Shdr header;
    if (gelf_getshdr(section, &header) == nullptr) fail("it is corrupt: {}", elf_errmsg(-1));
    if (header.sh_type != SHT_PROGBITS || (header.sh_flags & SHF_ALLOC) == 0) continue;
    const char* name = elf_strptr(elf, names, header.sh_name);
    layout.add(name == nullptr ? "?" : name, header.sh_offset, header.sh_size,
               (header.sh_flags & SHF_EXECINSTR) != 0);
  }
}

void add_segments(Elf* elf, Layout& layout) {
  GElf_Phdr header;
  for (int index = 0; gelf_getphdr(elf, index, &header) != nullptr; ++index) {
    if (header.p_type != PT_LOAD) continue;
    layout.add("(segment)", header.p_offset, header.p_filesz, (header.p_flags & PF_X) != 0);
  }
}

Layout read_layout(std::string& image) {
  if (image.empty()) fail("it is empty");
  if (!image.starts_with(ELFMAG)) fail("it is not an ELF program, library or object file");
  elf_version(EV_CURRENT);
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_memory(image.data(), image.size()), elf_end);
  GElf_Ehdr header;
  if (!elf || gelf_getehdr(elf.get(), &header) == nullptr) {
    fail("it is truncated or corrupt: its ELF header is unreadable");
  }
  if (header.e_shoff > image.size() ||
      std::size_t{header.e_shnum} * header.e_shentsize > image.size() - header.e_shoff) {
    fail("it is truncated: its section table lies past its end");
  }
  Layout layout{image, {}};
  (header.e_shoff == 0 ? add_segments : add_sections)(elf.get(), layout);
  return layout;
}

}  // namespace

TableSet TableSet::linked() {
  TableSet set;
  for (int n = 1; n <= max_n; ++n) set.views_[n] = rings_for(n);
  return set;
}

TableSet TableSet::from_image(std::string image) {
  const Layout layout = read_layout(image);
  TableSet set;
  set.file_ = {image.size(), layout.code};
  set.found_ = scan_for_tables(layout.regions);
  for (const auto& [n, table] : set.found_) {
    std::vector<detail::ChunkRef>& chunks = set.chunks_[n];
    for (std::size_t at = 0; at < table.rows.size(); at += detail::chunk_capacity(n)) {
      chunks.push_back({nullptr, &table.rows[at]});
    }
    set.views_[n] = detail::Access::view({n, table.rows.size(), chunks.data()});
  }
  return set;
}

TableSet TableSet::from_file(const std::string& path) {
  std::string image = read_file(path);
  try {
    return from_image(std::move(image));
  } catch (const std::runtime_error& error) {
    fail("{}: {}", path, error.what());
  }
}

Rings TableSet::rings(int n) const {
  if (!views_.contains(n)) fail("there is no table for n = {}; `list` shows those there are", n);
  return views_.at(n);
}

}  // namespace prime_ring::tools
