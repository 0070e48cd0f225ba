#include "app/document/format/link.hpp"

#include <array>

namespace hopfield::app {

std::string parameter_name(const Section& section, const Setting& setting) {
  return section.prefixed ? join(section.name, '.', setting.name) : std::string(setting.name);
}

Setting theme_setting(Theme& theme) {
  static constexpr auto themes =
      std::to_array<Choice>({{"system", "Viewer's own"}, {"light", "Light"}, {"dark", "Dark"}});
  return {.name = "theme",
          .label = "Theme",
          .help = "Light or dark, whatever the viewer's system prefers.",
          .field = choice_field(theme),
          .choices = themes};
}

void clear_drawing(Document& document, Shape shape) {
  document.drawing = share(Pattern(shape));
  document.drawing_is_sample = false;
}

}  // namespace hopfield::app
