// The library renames the weights of its published checkpoints while it loads them, and so does this.
#pragma once

#include "@header"
#include "torchxref.hpp"

inline void load_published(const @model& model, const std::string& path) {
  const torchxref::LoadOptions::Names names = {
      @names
  };
  torchxref::load_state_dict(model, path, torchxref::LoadOptions().rename(names)@ignore);
}
