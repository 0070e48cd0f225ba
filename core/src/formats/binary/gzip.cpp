// A gzipped file of one of the other formats, as MNIST's are when downloaded.
#include "formats/binary/inflater.hpp"
#include "formats/parser.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

auto broken_gzip() { return failure("The gzip file is cut short, damaged or in several parts."); }

class GzipParser final : public Parser {
 public:
  GzipParser(std::string_view bytes, bool with_weights)
      : inflater_(bytes, Inflater::Wrapper::gzip),
        declared_(unsigned_number(bytes.substr(bytes.size() - 4), false)),
        with_weights_(with_weights) {}

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    if (!contents_) {
      HOPFIELD_TRY(unpack_more());
      return false;
    }
    auto finished = contents_->advance(sheets);
    if (finished && *finished) skipped = contents_->skipped;
    return finished;
  }

  [[nodiscard]] double progress() const override { return contents_ ? contents_->progress() : 0; }

 private:
  Result<> unpack_more() {
    // A file that is cut short declares any size, so only unpacking shows that one is too large.
    const std::size_t size = std::min<std::uint64_t>(declared_, limits::file_bytes);
    if (unpacked_.empty()) {
      HOPFIELD_TRY(check_room(size));
      unpacked_.reserve(size);
    }
    if (!inflater_.fill(unpacked_, size)) return broken_gzip();
    if (unpacked_.size() < size) return {};
    if (size < declared_) return failure("It unpacks to more than the limit of 64 MB.");
    return inflater_.ends_here() ? begin_contents() : broken_gzip();
  }

  Result<> begin_contents() {
    using enum FileKind;
    const Bytes bytes{reinterpret_cast<const std::uint8_t*>(unpacked_.data()), unpacked_.size()};
    const auto kind = identify_file(bytes, static_cast<double>(bytes.size()));
    HOPFIELD_TRY(kind);
    for (const FileKind other : {gzip, picture, tiff, workbook, document}) {
      if (*kind == other) return failure("It is compressed with gzip. Unpack it first.");
    }
    auto parser = parser_for(bytes, with_weights_);
    HOPFIELD_TRY(parser);
    contents_ = std::move(*parser);
    return {};
  }

  Inflater inflater_;
  std::uint64_t declared_;
  bool with_weights_;
  std::string unpacked_;
  std::unique_ptr<Parser> contents_;
};

}  // namespace

StartedParser gzip_parser(std::string_view bytes, bool with_weights) {
  constexpr std::size_t header_and_trailer = 18;
  if (bytes.size() < header_and_trailer) return broken_gzip();
  return std::make_unique<GzipParser>(bytes, with_weights);
}

}  // namespace hopfield
