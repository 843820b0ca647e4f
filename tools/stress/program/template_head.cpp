#include "template_head.hpp"

namespace prime_ring::tools::generate {

TemplateHead::TemplateHead(Printer& printer, const Definition& definition, std::string_view before,
                           std::string_view after)
    : printer_(printer), outer_parameters_(printer.parameters.size()) {
  if (!definition.is_template()) return;
  std::vector<Printer::Parameter> own;
  const auto next_name = [&](char letter) {
    return letter + std::to_string(outer_parameters_ + own.size() + 1);
  };
  printer.write(before, "<");
  Separator next;
  for (const Child& it : definition.specifiers) {
    if (const auto* const type = it->get_if<TypeParameter>()) {
      const bool is_constrained = type->form == TypeParameter::Form::constrained;
      if (is_constrained)
        printer.require("template <class T> concept Object = requires(T* p) { &p; };");
      own.push_back({type->type, next_name('T')});
      printer.write(next, is_constrained ? "Object " : "class ", own.back().name, " = ",
                    type->type);
    } else if (const auto* const value = it->get_if<ValueParameter>()) {
      own.push_back({value->value, next_name('N')});
      printer.write(next, "int ", own.back().name, " = ", value->value);
    }
  }
  printer.write(">", after);
  printer.parameters.insert(printer.parameters.end(), own.begin(), own.end());
}

}  // namespace prime_ring::tools::generate
