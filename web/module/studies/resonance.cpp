#include "hopfield/studies/resonance.hpp"

#include "module/dispatch.hpp"
#include "module/studies/arguments.hpp"

namespace hopfield::js {
namespace {

constexpr std::size_t most_traced_cells = 4096;

struct Request {
  SharedPattern signal;
  Channel channel;
};

/// `curves` takes the options of the error curves, where they are wanted.
Result<Request> read_request(const Json& args, ErrorCurveOptions* curves = nullptr) {
  Result<Pattern> signal = read_row(member(args, "cells"));
  HOPFIELD_TRY(signal);
  Request request{share(std::move(*signal)), {}};
  Settings rows = settings_of(request.channel);
  // The page's limit on the noise only keeps its slider short.
  rows.front().max = 1000;
  if (curves != nullptr) std::ranges::copy(settings_of(*curves), std::back_inserter(rows));
  HOPFIELD_TRY(read_settings(rows, member(args, "options")));
  return request;
}

Result<Json> transmit_call(const Json& args) {
  const auto request = read_request(args);
  HOPFIELD_TRY(request);
  Transmission sent(request->signal, request->channel);
  HOPFIELD_TRY(complete(sent));
  Json result;
  result["received"] = cells_json(sent.received());
  result["errorRate"] = sent.error_rate();
  return result;
}

Result<Json> trace_call(const Json& args) {
  const auto request = read_request(args);
  HOPFIELD_TRY(request);
  if (request->signal->size() > most_traced_cells)
    return failure("A trace covers at most ", format_count(most_traced_cells), " cells.");
  Transmission sent(request->signal, request->channel, {0, request->signal->size()});
  HOPFIELD_TRY(complete(sent));
  return chart_json(sent.trace());
}

Result<Json> exact_error_rate_call(const Json& args) {
  const auto request = read_request(args);
  HOPFIELD_TRY(request);
  ExactErrorRate exact(request->signal, request->channel);
  HOPFIELD_TRY(complete(exact));
  return Json(exact.rate());
}

Result<Json> error_curves_call(const Json& args) {
  ErrorCurveOptions options;
  const auto request = read_request(args, &options);
  HOPFIELD_TRY(request);
  const auto curves = error_curves(request->signal, request->channel, options);
  HOPFIELD_TRY(complete(*curves));
  return chart_json(curves->chart());
}

Result<Json> example_signal_call(const Json& /*args*/) { return cells_json(example_signal()); }

}  // namespace

Calls resonance_calls() {
  static constexpr auto calls = std::to_array<Call>({{"transmit", transmit_call},
                                                     {"transmissionTrace", trace_call},
                                                     {"exactErrorRate", exact_error_rate_call},
                                                     {"errorCurves", error_curves_call},
                                                     {"exampleSignal", example_signal_call}});
  return calls;
}

}  // namespace hopfield::js
