#include "features.hpp"

#include "constructs/solve.hpp"

namespace prime_ring::tools::generate {

void add_features(const Node& node, std::vector<const Feature*>& features) {
  // An anonymous union is told by its field.
  if (node.is<ClassDefinition>() && node.get_if<ClassDefinition>()->is_anonymous) return;
  const std::span<const Feature> forms = node.syntax().features;
  if (!has_form<Braces>(node, Braces::Form::designated)) features.push_back(forms.data());
  if (node.form_index() != 0) features.push_back(&forms[node.form_index()]);
  if (node.is<Field>() && node.get_if<Field>()->default_initialiser)
    features.push_back(DefaultMemberInitialiser::features);
  if (node.type == int_type || has_fixed_type(node)) return;
  for (const Production& it : grammar()) {
    if (it.is_used_by != nullptr && it.is_used_by(node.type))
      features.push_back(it.syntax->features.data());
  }
}

std::set<std::string> all_features() {
  std::set<std::string> names;
  for (const Production& production : grammar()) {
    for (const Feature& it : production.syntax->features) names.emplace(it.name);
  }
  names.erase("");
  return names;
}

}  // namespace prime_ring::tools::generate
