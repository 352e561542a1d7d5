#include "core/base/platform.h"

#include "core/base/folder_lock.h"

#include <csignal>
#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

namespace fissura {

std::filesystem::path shareFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/fissura";
}

void useBundledData() {
    const auto top = shareFolder().parent_path().parent_path();
    if (!exists(top / "fonts/fonts.conf"))
        return;
    setenv("GDAL_DATA", (top / "share/gdal").c_str(), 1);
    setenv("FONTCONFIG_FILE", (top / "fonts/fonts.conf").c_str(), 1);
    // Without these, PROJ and Qt look beside themselves. They are lists, and could not hold a path with a colon.
    for (const char* variable : {"PROJ_DATA", "PROJ_LIB", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"})
        unsetenv(variable);
    // Keyboards and cursors are the desktop's own.
    for (const auto& [variable, place] : {std::pair{"XKB_CONFIG_ROOT", "/usr/share/X11/xkb"},
                                          {"XLOCALEDIR", "/usr/share/X11/locale"},
                                          {"XCURSOR_PATH", "~/.local/share/icons:~/.icons:/usr/share/icons"}})
        setenv(variable, place, 0);
}

int availableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

bool hasDisplay() {
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool isWritable(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

void flushToDisk(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
    if (descriptor >= 0)
        close(descriptor);
    if (error != 0)
        throw std::system_error(error, std::generic_category());
}

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat locked{}, named{};
    // Its last owner may have removed it meanwhile.
    if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0)
        ours_ = fstat(descriptor_, &locked) == 0 && stat(folder.c_str(), &named) == 0 && locked.st_ino == named.st_ino;
    else if (errno == EWOULDBLOCK || errno == ENOENT)
        ours_ = false;
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

void lowerThreadPriority(Priority priority) {
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(priority));
}

std::stop_token stopOnInterrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::stop_source source;
    std::thread([signals, source]() mutable {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        // `timeout` and some shells deliver one request twice.
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        const timespec noWait{};
        sigtimedwait(&signals, nullptr, &noWait);
        sigwait(&signals, &received);
        std::_Exit(1);
    }).detach();
    return source.get_token();
}

std::int64_t peakMemoryBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024;
}

} // namespace fissura
