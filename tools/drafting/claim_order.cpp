#include "tools/drafting/claim_order.h"

#include "tools/drafting/names.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// Replaces each name that is no field, and that a claim such as "n = |s|" defines.
void apply_definitions(std::vector<Claim>& claims, const Layout& layout) {
  const auto is_unknown = [&](const Term& term) {
    return term.is(Kind::name) && term.parts.empty() && !term.is_index() &&
           fields_called(term, layout).empty();
  };
  const auto define = [&](const std::vector<Term>& name, const std::vector<Term>& meaning) {
    if (name.size() != 1 || meaning.size() != 1 || !is_unknown(name[0]) ||
        meaning[0].has(is_unknown))
      return;
    for (Claim& claim : claims) {
      claim.term = claim.term.with([&](const Term& part) {
        return part == name[0] ? std::optional(meaning[0]) : std::nullopt;
      });
    }
  };
  for (const Claim& claim : claims) {
    const Term chain = claim.term;
    for (std::size_t at = 0; at < chain.signs.size(); ++at) {
      if (chain.signs[at] != "=") continue;
      define(chain.parts[at].members(), chain.parts[at + 1].members());
      define(chain.parts[at + 1].members(), chain.parts[at].members());
    }
  }
}

// "'.' is an empty cell" and "'#' is a wall" together say which letters there are.
void join_explained_letters(std::vector<Claim>& claims) {
  for (auto first = claims.begin(); first != claims.end(); ++first) {
    if (!first->term.calls("explained")) continue;
    const auto join = [&](const Claim& other) {
      if (!other.term.calls("explained") || other.line != first->line ||
          other.term.parts[0] != first->term.parts[0])
        return false;
      first->term.parts[1].text += other.term.parts[1].text;
      return true;
    };
    claims.erase(std::remove_if(first + 1, claims.end(), join), claims.end());
  }
  std::erase_if(claims, [](const Claim& claim) {
    return claim.term.calls("explained") && claim.term.parts[1].text.size() < 2;
  });
}

// Removes the claims with this verb, which only qualify others. Returns whether there were any.
bool take_qualifier(std::vector<Claim>& claims, std::string_view verb) {
  return std::erase_if(claims, [&](const Claim& claim) { return claim.term.calls(verb); }) > 0;
}

// A directed graph without repeated edges may still have both u v and v u. A connected one may have
// to be strongly connected, which has no rule, and so is marked.
void heed_direction(std::vector<Claim>& claims) {
  if (!take_qualifier(claims, "directed")) return;
  for (Claim& claim : claims) {
    if (claim.term.calls("simple")) claim.term.text = "simple_with_directions";
    if (claim.term.calls("connected")) claim.term.text = "connected_with_directions";
  }
}

// "Values may be equal" restricts nothing. But a list "in ascending order" is taken to rise
// strictly, and the remark may be about that list. Its claim then stays, has no rule, and so is
// marked.
void heed_repeats(std::vector<Claim>& claims) {
  const auto assumes_no_repeats = [](const Claim& claim) {
    return claim.term.calls("perhaps") && claim.term.parts[0].calls("increasing");
  };
  if (std::ranges::none_of(claims, assumes_no_repeats)) take_qualifier(claims, "may_repeat");
}

}  // namespace

std::vector<Claim> claims_to_bind(const Claims& stated, const Layout& layout) {
  std::vector<Claim> claims = stated.claims;
  apply_definitions(claims, layout);
  join_explained_letters(claims);
  heed_direction(claims);
  heed_repeats(claims);
  // "It" takes the fields that no name has claimed, and the story fills in what is left after that.
  const auto turn_of = [](const Claim& claim) {
    return claim.term.calls("explained")                                          ? 4
           : claim.is_from_story                                                  ? 3
           : claim.term.has([](const Term& part) { return part.calls("every"); }) ? 2
           : claim.term.has([](const Term& part) { return part.calls("it"); })    ? 1
                                                                                  : 0;
  };
  std::ranges::stable_sort(claims, {}, turn_of);
  // Statements often leave it to the story that n-1 edges form a tree, and the samples can show it.
  if (!stated.lines.empty())
    claims.push_back({Term::call("perhaps", {Term::call("tree_by_its_count", {})}),
                      stated.lines.back().sentence});
  return claims;
}

}  // namespace sharkfuzz::drafting
