#pragma once

#include <imgui.h>

#include <string_view>

namespace hopfield::ui {

/// The id of a key in the present scope.
inline ImGuiID id_of(std::string_view key) { return ImGui::GetID(key.data(), key.data() + key.size()); }

/// A switch or a number, up to 2^24, that lasts from pass to pass in ImGui's storage: which page of a
/// list is open, say. It is no part of the document.
template <class T>
class Retained {
 public:
  explicit Retained(std::string_view key, T initial = {}) : id_(id_of(key)) {
    ImGui::GetStateStorage()->GetFloatRef(id_, static_cast<float>(initial));
  }

  operator T() const { return static_cast<T>(ImGui::GetStateStorage()->GetFloat(id_)); }
  Retained& operator=(T value) {
    ImGui::GetStateStorage()->SetFloat(id_, static_cast<float>(value));
    return *this;
  }

 private:
  ImGuiID id_;
};

}  // namespace hopfield::ui
