#include "features.hpp"

#include "constructs/solve.hpp"

namespace prime_ring::tools::generate {

namespace {

/// With those of the classes that it uses.
void add_features_within(const Classes& classes, const Node& root,
                         std::vector<const Feature*>& features, std::set<Name>& seen) {
  for_each_node(root, [&](const Node& it) {
    add_features(it, features);
    if (const Name cls = it.type.class_name(); cls && seen.insert(cls).second)
      add_features_within(classes, classes.definition(cls), features, seen);
  });
}

}  // namespace

void add_features(const Node& node, std::vector<const Feature*>& features) {
  // An anonymous union is told by its field.
  if (node.is<ClassDefinition>() && node.get_if<ClassDefinition>()->is_anonymous) return;
  const std::span<const Feature> forms = node.syntax().features;
  features.push_back(&forms[node.form_index()]);
  if (node.form_index() != 0 && !node.has(Trait::has_unrelated_forms) &&
      !has_form<Braces>(node, Braces::Form::designated))
    features.push_back(forms.data());
  if (node.is<Field>() && node.get_if<Field>()->default_initialiser)
    features.push_back(DefaultMemberInitialiser::features);
  if (node.type == int_type || has_fixed_type(node)) return;
  for (const Production& it : grammar()) {
    if (it.is_used_by != nullptr && it.is_used_by(node.type))
      features.push_back(it.syntax->features.data());
  }
}

std::map<std::string, const Feature*> all_features() {
  std::map<std::string, const Feature*> all;
  for (const Production& production : grammar()) {
    for (const Feature& it : production.syntax->features) all.emplace(it.name, &it);
  }
  all.erase("");
  return all;
}

bool are_together(const TranslationUnit& unit, std::span<const std::string> names) {
  const Classes classes(unit);
  const auto count_among = [&](const std::vector<const Feature*>& features) {
    return std::ranges::count_if(names, [&](const std::string& name) {
      return std::ranges::count(features, name, &Feature::name) > 0;
    });
  };
  return any_node(unit, [&](const Node& node) {
    std::vector<const Feature*> features;
    add_features(node, features);
    const bool is_wanted = count_among(features) > 0;
    if (!is_wanted && !node.is_of(Sort::any_category | Sort::step)) return false;
    std::set<Name> seen;
    add_features_within(classes, node, features, seen);
    return count_among(features) == std::ssize(names);
  });
}

}  // namespace prime_ring::tools::generate
