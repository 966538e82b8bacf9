// What a generated harness needs to call the reader's code with recorded arguments.
// Only what depends on the reader's types lives here; the rest is compiled once, as replay.cpp.
// report.hpp comes first, precompiled.
// Written projects hold a copy, so it must build on every system, and with their parity/replay.cpp.
#pragma once

#include <map>

#include "arguments.hpp"

namespace xref::replay {

// The result of a call that no overload takes.
struct Unfit {};

// A recorded argument, as the C++ type that is closest to Python's.
template <class Natural>
struct Given {
  Natural& value;
  const Data& data;
};

// Describes a value as report.hpp does, and keeps its tensors for sending gradients back.
template <class T>
Json capture(const T& value);
// For an argument that the callee may change.
void describe_afterwards(const Data& data, const void* value, Json (*describe)(const void*));

template <class T>
T& keep_and_describe(const Data& data) {
  T& kept = keep(convert<T>(data));
  // A Mat shares the recorded tensor's memory, where any write shows.
  if constexpr (!has<Mat, T>) {
    describe_afterwards(data, &kept, [](const void* value) { return replay::capture(*static_cast<const T*>(value)); });
  }
  return kept;
}

// As Flexible, for a parameter such as `Cache&`.
template <class Natural>
struct Referable {
  const Data& data;

  template <class T, std::enable_if_t<may_become<Natural, std::remove_cv_t<T>>(), int> = 0>
  operator T&() const { return keep_and_describe<std::remove_cv_t<T>>(data); }
};

// Becomes a tensor or a cv::Mat, for a callee that takes both.
struct TensorOrImage : Referable<at::Tensor> {
  operator at::Tensor&() const { return keep(to_tensor(data)); }
};

// Ever more generous ways to hand an argument over. The first that the callee takes is used.
enum Way { natural, any_none, any_container, plain_int, by_reference, images, no_way };

template <int way, class Natural>
decltype(auto) hand_over(const Given<Natural>& given) {
  constexpr bool is_none = std::is_same_v<Natural, None>;
  if constexpr (is_none && way == natural) return c10::nullopt;
  else if constexpr (way == images && std::is_same_v<Natural, at::Tensor>) return TensorOrImage{{given.data}};
  else if constexpr (way == by_reference && is_flexible<Natural> && !is_text<Natural>) return Referable<Natural>{given.data};
  else if constexpr (is_none || (way >= any_container && is_flexible<Natural>)) return Flexible<Natural>{given.data};
  else if constexpr (way == plain_int && std::is_same_v<Natural, int64_t>) return static_cast<int>(given.value);
  else return (given.value);
}

// The value of a flag's expression.
template <int way, class T>
T& hand_over(T* value) { return *value; }

template <int way = natural, class Callee, class... Arguments>
decltype(auto) invoke(const Callee& callee, const Arguments&... arguments) {
  if constexpr (way == no_way) return Unfit{};
  else if constexpr (std::is_invocable_v<const Callee&, decltype(replay::hand_over<way>(arguments))...>) {
    return callee(replay::hand_over<way>(arguments)...);
  } else return replay::invoke<way + 1>(callee, arguments...);
}

template <class Attempt>
constexpr bool fits = !std::is_same_v<std::invoke_result_t<const Attempt&>, Unfit>;

template <class First, class... Others>
const auto& first_fitting(const First& first, const Others&... others) {
  if constexpr (fits<First> || sizeof...(others) == 0) return first;
  else return replay::first_fitting(others...);
}

Json capture_tensor(const at::Tensor& value);
Json capture_image(const Json& described);
Json capture_ivalue(const c10::IValue& value);
[[noreturn]] void cannot_capture(const std::type_info& type);

// judging/matching.py reads this form: a mapping with the key "<struct>", and then "POSITION:NAME" for each
// member. Either part is empty where it is unknown.
template <class T>
Json capture_struct(const T& value) {
  Mapping fields;
  fields.add("<struct>", none());
  if constexpr (member_count<T>() > 0) {
    size_t index = 0;
    const auto add = [&](const auto& member) {
      std::string key = std::to_string(index++) + ":";
      with_named_members(value, [&](const char* name, const auto& named) {
        if (static_cast<const void*>(std::addressof(named)) == std::addressof(member)) key += name;
      });
      fields.add(key, replay::capture(member));
    };
    with_members(value, [&](const auto&... member) { (add(member), ...); });
  } else {
    with_named_members(value, [&](const char* name, const auto& member) {
      fields.add(std::string(":") + name, replay::capture(member));
    });
  }
  return fields.json();
}

template <class T> using Path = decltype(std::declval<const T&>().generic_string());

template <class T>
Json capture(const T& value) {
  if constexpr (std::is_base_of_v<at::Tensor, T>) return capture_tensor(value);
  else if constexpr (std::is_same_v<T, c10::IValue>) return capture_ivalue(value);
  else if constexpr (is_one_of<T, None, std::monostate, std::nullopt_t, std::nullptr_t>) return none();
  else if constexpr (std::is_base_of_v<torch::nn::Module, std::remove_pointer_t<T>>) return none();  // return *this
  else if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string_view> || has<Complex, T> ||
                     is_one_of<T, at::Scalar, at::ScalarType, caffe2::TypeMeta, at::Device>) return describe(value);
  else if constexpr (has<Path, T>) return describe(value.string());
  else if constexpr (has<Mat, T>) return capture_image(describe(value));
  else if constexpr (has<Optional, T> || has<Pointer, T>) return value ? replay::capture(*value) : none();
  else if constexpr (has<Variant, T>) return std::visit([](const auto& held) { return replay::capture(held); }, value);
  else if constexpr (has<StdMap, T> || has<TorchDict, T>) {
    Mapping fields;
    for (const auto& item : value) {
      if constexpr (has<TorchDict, T>) fields.add(item.key(), replay::capture(item.value()));
      else fields.add(item.first, replay::capture(item.second));
    }
    return fields.json();
  } else if constexpr ((has<Range, T> && has<Element, T>) || has<Tuple, T>) {
    Sequence items;
    const auto add = [&](const auto&... item) { (items.add(replay::capture(item)), ...); };
    if constexpr (has<Tuple, T>) std::apply(add, value);
    else for (const auto& item : value) add(static_cast<const typename T::value_type&>(item));
    return items.json();
  } else if constexpr (is_struct<T>) return capture_struct(value);
  else cannot_capture(typeid(T));
}

const Data& argument(size_t index);
const Data& no_argument();
void set_model(std::shared_ptr<void> model, torch::nn::Module* module);
void* model();
torch::nn::Module& submodule();
// The request only asks whether the call would fit.
bool is_probe();
void set_output(const Json& output);
void set_unfit();

template <class Natural>
Given<Natural> take(const Data& data) {
  return {keep(convert<Natural>(data)), data};
}

template <class Natural>
Given<Natural> take_container(const Data& data) {
  return {keep_and_describe<Natural>(data), data};
}

// Sets what the first of `places` that fits leads to, such as a member or an option.
template <class Model, class Place, class... Others>
void assign(Model& model, const Place& place, const Others&... others) {
  if constexpr (std::is_invocable_v<const Place&, Model&>) {
    using Target = std::remove_reference_t<decltype(place(model))>;
    if constexpr (std::is_move_assignable_v<Target>) place(model) = convert<Target>(argument(0));
    else set_unfit();
  } else if constexpr (sizeof...(others) > 0) replay::assign(model, others...);
  else set_unfit();
}

// A constructor's result, however it is held.
template <class Made>
auto share(Made made) {
  if constexpr (std::is_pointer_v<Made>) return std::shared_ptr<std::remove_pointer_t<Made>>(made);
  else if constexpr (has<Holder, Made>) return made.ptr();
  else if constexpr (has<Pointer, Made>) return std::shared_ptr<typename Made::element_type>(std::move(made));
  else return std::make_shared<Made>(std::move(made));
}

template <class Model>
void adopt(const std::shared_ptr<Model>& made) {
  if constexpr (std::is_base_of_v<torch::nn::Module, Model>) set_model(made, made.get());
  else set_model(made, nullptr);
}

// `new Net(...)` made a holder where Net is one.
template <class Made>
auto unwrap(std::shared_ptr<Made> made) {
  if constexpr (has<Holder, Made>) return made->ptr();
  else return made;
}

template <class Attempt>
void finish(const Attempt& attempt) {
  if constexpr (!fits<Attempt>) set_unfit();
  else if (is_probe()) return;
  else if constexpr (std::is_void_v<decltype(attempt())>) attempt(), set_output(none());
  else set_output(replay::capture(attempt()));
}

}  // namespace xref::replay
