// torchxref.hpp: what ports from PyTorch to LibTorch write again and again.
// Needs C++17 and LibTorch 1.4 or newer. Errors are thrown as c10::Error. SPDX-License-Identifier: MIT
//
//   python/     floor_div, mod, round, unpack, at, slice, sum, format, str, ...
//   files/      load_checkpoint, load_safetensors, save_safetensors, json_loads, glob, ...
//   modules/    load_state_dict, parameters, Sequential, ModuleList, WeightNorm, deepcopy, ...
//   autograd/, training/, runtime/, tensors/   Autocast, StepLR and more that translated code uses
//   torchscript/   from_ivalue, item, run_package
//   numpy/      load_npy, save_npy, and in the namespace numpy: mean, median, clip, pad, unique, ...
//   vision/     Pillow's Image, torchvision's transforms, nms, box_iou, ...
//               and, if OpenCV 4 is included first: from_mat, to_mat, open_image, save_image, cv2::...
#ifndef TORCHXREF_HPP
#define TORCHXREF_HPP

#include "python/dicts.hpp"
#include "python/dynamic.hpp"
#include "python/format.hpp"
#include "python/lists.hpp"
#include "python/number_or_tensor.hpp"
#include "python/numbers.hpp"
#include "python/parsing.hpp"
#include "python/sorting.hpp"
#include "python/str.hpp"
#include "python/strings.hpp"
#include "python/unpack.hpp"

#include "files/archives.hpp"
#include "files/checkpoint.hpp"
#include "files/csv.hpp"
#include "files/json_values.hpp"
#include "files/paths.hpp"
#include "files/pickles.hpp"
#include "files/safetensors.hpp"
#include "files/text_file.hpp"
#include "files/wave.hpp"

#include "modules/arguments.hpp"
#include "modules/assigning.hpp"
#include "modules/containers.hpp"
#include "modules/copying.hpp"
#include "modules/inspecting.hpp"
#include "modules/layers.hpp"
#include "modules/load_tensors.hpp"
#include "modules/norms.hpp"
#include "modules/parameter_list.hpp"
#include "modules/state_dict.hpp"
#include "modules/walking.hpp"

#include "autograd/autocast.hpp"
#include "autograd/hooks.hpp"
#include "autograd/modes.hpp"

#include "training/optimizers.hpp"
#include "training/schedulers.hpp"

#include "runtime/clock.hpp"
#include "runtime/logging.hpp"
#include "runtime/settings.hpp"
#include "runtime/shared_memory.hpp"

#include "tensors/elementwise.hpp"

#include "torchscript/packages.hpp"
#include "torchscript/results.hpp"

#include "numpy/arranging.hpp"
#include "numpy/dtypes.hpp"
#include "numpy/indexing.hpp"
#include "numpy/loadtxt.hpp"
#include "numpy/npy.hpp"
#include "numpy/operands.hpp"
#include "numpy/raw_files.hpp"
#include "numpy/reducing.hpp"
#include "numpy/signals.hpp"

#include "vision/boxes.hpp"
#include "vision/grids.hpp"
#include "vision/image.hpp"
#include "vision/image_editing.hpp"
#include "vision/image_fitting.hpp"
#include "vision/nms.hpp"
#include "vision/transforms.hpp"

#endif  // TORCHXREF_HPP

// These stand outside the guard above, so that including this file again, after OpenCV, adds them.

#if defined(OPENCV_CORE_HPP) && CV_VERSION_MAJOR >= 4 && !defined(TORCHXREF_MAT_HPP)
#define TORCHXREF_MAT_HPP
#include "vision/mat.hpp"
#include "vision/cv2.hpp"
#endif

#if defined(OPENCV_IMGPROC_HPP) && CV_VERSION_MAJOR >= 4 && !defined(TORCHXREF_IMGPROC_HPP)
#define TORCHXREF_IMGPROC_HPP
#include "vision/cv2_dnn.hpp"
#include "vision/cv2_results.hpp"
#endif

#if defined(OPENCV_IMGCODECS_HPP) && CV_VERSION_MAJOR >= 4 && !defined(TORCHXREF_IMAGE_FILES_HPP)
#define TORCHXREF_IMAGE_FILES_HPP
#include "vision/image_files.hpp"
#endif
