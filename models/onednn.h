#pragma once

#include <ATen/Context.h>
#include <ATen/core/dispatch/Dispatcher.h>

namespace fissura {

/// One of LibTorch's oneDNN operators, which have no C++ declaration.
class OneDnnOperator {
public:
    static bool serves(c10::Device device) {
        return device.is_cpu() && at::hasMKLDNN() && at::globalContext().userEnabledMkldnn();
    }

    explicit OneDnnOperator(const char* name) : handle_(c10::Dispatcher::singleton().findSchemaOrThrow(name, "")) {}

    template <class... Arguments>
    at::Tensor operator()(Arguments&&... arguments) const {
        std::vector<c10::IValue> stack{c10::IValue(std::forward<Arguments>(arguments))...};
        handle_.callBoxed(stack);
        return stack.front().toTensor();
    }

private:
    c10::OperatorHandle handle_;
};

} // namespace fissura
