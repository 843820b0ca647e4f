// The commands that read tables. Those that answer yes or no return the exit status.
#pragma once

#include <checker/conventions.hpp>
#include <cstddef>
#include <functional>
#include <judge/format.hpp>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "table_set.hpp"

namespace prime_ring::tools {

enum class DataFormat { text, csv, json };

struct Selection {
  std::optional<std::size_t> from;  // a rank in the whole table, from 1
  std::size_t count = std::numeric_limits<std::size_t>::max();
  std::string prefix;
  bool unique = false;
  bool raw = false;
  bool total = false;
};

struct Checking {
  UserFiles& files;
  std::function<TableSet()> tables;
  judge::Format judge;
  bool lenient;
  DataFormat format;
};

/// The ring of rank `rank`, from 1. Fails if there is none.
Ring ring_at(Rings rings, std::size_t rank);

/// Fails unless the table is complete and right.
void prove(Rings rings);

void list(const TableSet& tables, DataFormat format);
void show(Rings rings, const Selection& selection, DataFormat format);
int find(const TableSet& tables, const std::vector<std::string>& words, DataFormat format);
void stats(Rings rings, DataFormat format);
std::string draw(Rings rings, std::size_t rank);
void verify(const std::function<TableSet()>& load, DataFormat format);
int diff(const TableSet& a, const TableSet& b, DataFormat format);

/// `words` are the arguments that a judging system gives a checker under `convention`.
int check(const Checking& how, const checker::Convention& convention,
          const std::vector<std::string>& words);
/// `files` are the input, then the outputs.
int grade(const Checking& how, const std::vector<std::string>& files);

}  // namespace prime_ring::tools
