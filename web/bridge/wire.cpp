// The wasm side of wire.ts. A call and its answer are each a list of buffers: typed arrays first,
// then JSON text in which {"$array": index, "type": "Int8Array"} stands for one of them.
#include "bridge/wire.hpp"

#include <utility>

namespace hopfield {

NLOHMANN_JSON_SERIALIZE_ENUM(ArrayType, {{ArrayType::uint8, "Uint8Array"},
                                         {ArrayType::int8, "Int8Array"},
                                         {ArrayType::float64, "Float64Array"}})

namespace {

using Buffer = std::vector<std::uint8_t>;

std::vector<Buffer>& buffers() {
  static std::vector<Buffer> shared_with_javascript;
  return shared_with_javascript;
}

void take_arrays(Json& value, std::vector<Buffer>& arrays) {
  const Json& index = member(value, "$array");
  const Json& type = member(value, "type");
  if (index.is_number_unsigned() && type.is_string() && index.get<std::uint64_t>() < arrays.size()) {
    value = Json::binary(std::move(arrays[index.get<std::size_t>()]), std::to_underlying(type.get<ArrayType>()));
  } else if (value.is_structured()) {
    for (Json& item : value) take_arrays(item, arrays);
  }
}

void give_arrays(Json& value) {
  if (value.is_binary()) {
    Json reference;
    reference["$array"] = buffers().size();
    reference["type"] = static_cast<ArrayType>(value.get_binary().subtype());
    buffers().emplace_back().swap(value.get_binary());
    value = std::move(reference);
  } else if (value.is_structured()) {
    for (Json& item : value) give_arrays(item);
  }
}

Result<Json> answer(std::vector<Buffer> received) {
  auto call = parse_json({reinterpret_cast<const char*>(received.back().data()), received.back().size()});
  HOPFIELD_TRY(call);
  received.pop_back();
  take_arrays(*call, received);
  const auto method = read_string(member(*call, "method"), "method");
  HOPFIELD_TRY(method);
  return answer_call(*method, member(*call, "args"));
}

}  // namespace

HOPFIELD_EXPORT("wireAdd") std::uint8_t* wire_add(std::size_t bytes) { return buffers().emplace_back(bytes).data(); }
HOPFIELD_EXPORT("wireData") std::uint8_t* wire_data(std::size_t index) { return buffers()[index].data(); }
HOPFIELD_EXPORT("wireSize") std::size_t wire_size(std::size_t index) { return buffers()[index].size(); }
HOPFIELD_EXPORT("wireClear") void wire_clear() { buffers().clear(); }

/// Replaces the call's buffers with the answer's, and returns the index of its text.
HOPFIELD_EXPORT("wireCall") std::size_t wire_call() {
  auto result = answer(std::exchange(buffers(), {}));
  Json reply;
  if (result) {
    give_arrays(*result);
    reply["result"] = std::move(*result);
  } else {
    reply["error"] = result.error();
  }
  const std::string text = json_text(reply);
  buffers().emplace_back(text.begin(), text.end());
  return buffers().size() - 1;
}

}  // namespace hopfield
