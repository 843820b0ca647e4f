// Prints a definition as a template. It means the same, since no use gives other arguments.
#pragma once

#include "printer.hpp"

namespace prime_ring::tools::generate {

/// While it lives, the printer writes each parameter in place of its default argument.
class TemplateHead {
 public:
  /// Writes `before`, the parameters in angle brackets and `after`, if `definition` has any.
  TemplateHead(Printer& printer, const Definition& definition,
               std::string_view before = "template ", std::string_view after = " ");
  TemplateHead(const TemplateHead&) = delete;
  TemplateHead& operator=(const TemplateHead&) = delete;
  ~TemplateHead() { printer_.parameters.resize(outer_parameters_); }

 private:
  Printer& printer_;
  std::size_t outer_parameters_;
};

}  // namespace prime_ring::tools::generate
