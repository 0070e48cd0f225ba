// NumPy's .npz: a zip archive with an .npy file for each variable.
#include <contrib/minizip/unzip.h>

#include <algorithm>
#include <array>

#include "formats/binary/array.hpp"
#include "hopfield/limits.hpp"

namespace hopfield {
namespace {

auto broken_archive() { return failure("The archive is cut short or damaged."); }

/// Stands in for a file, so that minizip reads from memory.
struct MemoryFile {
  std::string_view bytes;
  std::size_t at = 0;

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](void* file, const void* /*name*/, int /*mode*/) { return file; };
    table.zread_file = [](void* file, void* /*stream*/, void* buffer, uLong size) -> uLong {
      auto& self = *static_cast<MemoryFile*>(file);
      const std::size_t count = slice(self.bytes, self.at).copy(static_cast<char*>(buffer), size);
      self.at += count;
      return count;
    };
    table.ztell64_file = [](void* file, void* /*stream*/) -> ZPOS64_T { return static_cast<MemoryFile*>(file)->at; };
    table.zseek64_file = [](void* file, void* /*stream*/, ZPOS64_T offset, int origin) -> long {
      auto& self = *static_cast<MemoryFile*>(file);
      const std::size_t size = self.bytes.size();
      const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : origin == ZLIB_FILEFUNC_SEEK_CUR ? self.at : size;
      if (offset > size - from) return -1;
      self.at = from + offset;
      return 0;
    };
    table.zclose_file = table.zerror_file = [](void* /*file*/, void* /*stream*/) { return 0; };
    return table;
  }
};

class ArchiveParser final : public Parser {
 public:
  ArchiveParser(std::string_view bytes, bool with_weights) : file_{bytes}, with_weights_(with_weights) {
    auto functions = file_.functions();
    zip_.reset(unzOpen2_64("", &functions));
    status_ = zip_ ? unzGoToFirstFile(zip_.get()) : UNZ_BADZIPFILE;
  }

  Result<bool> advance(std::vector<Sheet>& sheets) override {
    if (variable_) {
      const auto finished = variable_->advance(sheets);
      if (!finished) return failure(name_, ": ", finished.error());
      if (*finished) variable_.reset();
    } else if (unpacking_) {
      HOPFIELD_TRY(unpack_more());
    } else if (status_ == UNZ_OK) {
      HOPFIELD_TRY(begin_member());
    } else {
      if (status_ != UNZ_END_OF_LIST_OF_FILE) return broken_archive();
      if (sheets.empty()) return failure(refusal_.empty() ? "It holds no array of numbers." : refusal_);
      return true;
    }
    return false;
  }

  [[nodiscard]] double progress() const override { return variable_ ? variable_->progress() : 0; }

 private:
  Result<> begin_member() {
    if (++members_ > limits::memories)
      return failure("It holds more arrays than the limit of ", format_count(limits::memories), " memories.");
    unz_file_info64 info{};
    std::array<char, 128> name{};
    if (unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK)
      return broken_archive();
    name_ = name.data();
    if (!name_.ends_with(".npy") || name_.starts_with("__MACOSX")) {
      skipped.add(join("the file ", in_quotes(name_)));
      status_ = unzGoToNextFile(zip_.get());
      return {};
    }
    name_.resize(name_.size() - 4);
    // No more is ever unpacked than the archive declares.
    if (info.uncompressed_size > limits::file_bytes - unpacked_)
      return failure("It unpacks to more than the limit of 64 MB.");
    size_ = info.uncompressed_size;
    unpacked_ += size_;
    std::string().swap(member_);
    HOPFIELD_TRY(check_room(size_));
    member_.reserve(size_);
    unpacking_ = true;
    return unzOpenCurrentFile(zip_.get()) == UNZ_OK ? Result<>{} : broken_archive();
  }

  Result<> unpack_more() {
    const std::size_t had = member_.size();
    member_.resize(std::min(size_, had + 131072));
    const auto wanted = static_cast<int>(member_.size() - had);
    if (unzReadCurrentFile(zip_.get(), member_.data() + had, wanted) != wanted) return broken_archive();
    if (member_.size() < size_) return {};
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK) return broken_archive();
    unpacking_ = false;
    status_ = unzGoToNextFile(zip_.get());
    auto parser = variable_parser();
    if (parser) {
      variable_ = std::move(*parser);
    } else {
      skipped.add(variable_title(name_));
      if (refusal_.empty()) refusal_ = join(name_, ": ", parser.error());
    }
    return {};
  }

  [[nodiscard]] StartedParser variable_parser() const {
    auto array = numpy_array(member_);
    HOPFIELD_TRY(array);
    if (array->values() == 1) return failure("It is a single number.");
    array->name = name_;
    return array_parser(*array, with_weights_);
  }

  MemoryFile file_;
  bool with_weights_;
  std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
  int status_;
  std::size_t members_ = 0;
  std::size_t unpacked_ = 0;
  /// Why the first array that was skipped could not be read.
  std::string refusal_;

  std::string name_;
  std::string member_;
  std::size_t size_ = 0;
  bool unpacking_ = false;
  std::unique_ptr<Parser> variable_;
};

}  // namespace

StartedParser archive_parser(std::string_view bytes, bool with_weights) {
  return std::make_unique<ArchiveParser>(bytes, with_weights);
}

}  // namespace hopfield
