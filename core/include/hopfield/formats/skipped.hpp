#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopfield {

struct Layout;
struct Sheet;

/// What a file held besides cells and names, as phrases such as "a header", each listed once.
class Skipped {
 public:
  void add(std::string_view phrase);
  void add(const Skipped& other);
  /// What is passed over when `sheet` is read by `layout`, or left out if that is null.
  void add(const Sheet& sheet, const Layout* layout);
  /// A piece of the file's own text.
  void add_text(std::string_view text);

  /// A long list ends with "and more".
  [[nodiscard]] const std::vector<std::string>& items() const { return items_; }
  /// "Skipped: a header, the variable W.", or empty.
  [[nodiscard]] std::string sentence() const;

 private:
  std::vector<std::string> items_;
};

}  // namespace hopfield
