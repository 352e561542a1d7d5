#include "core/tiling/worker_pool.h"
#include "tests/support/scratch.h"

#include <latch>

using namespace fissura;
using namespace fissura::test;

namespace {

thread_local bool prepared = false;

void prepare() {
    prepared = true;
}

} // namespace

class WorkerPoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tasksMayWaitForEarlierOnes() {
        for (const int threads : {1, 2, 8}) {
            WorkerPool pool(threads, prepare);
            std::shared_future<int> sum = pool.submit([] { return 0; });
            for (int i = 1; i <= 1000; ++i)
                sum = pool.submit([sum, i] { return prepared ? sum.get() + i : 0; });
            QCOMPARE(sum.get(), 500'500);
        }
    }

    void failureReachesItsOwnFutureOnly() {
        WorkerPool pool(1, prepare);
        auto failing = pool.submit([] { throw std::runtime_error("no pixels"); });
        QCOMPARE(pool.submit([] { return 7; }).get(), 7);
        QCOMPARE(failureOf([&] { failing.get(); }), "no pixels");
    }

    void forEachDoesEveryIndexOnceFromAnyThread() {
        WorkerPool pool(4, prepare), callers(3, prepare);
        const auto countVisits = [&] {
            std::vector<int> visits(200);
            pool.forEach(visits.size(), [&](std::size_t i) { ++visits[i]; });
            return std::ranges::count(visits, 1);
        };
        std::vector<std::future<std::ptrdiff_t>> counts;
        counts.reserve(100);
        for (int i = 0; i < 100; ++i)
            counts.push_back((i % 2 == 0 ? pool : callers).submit(countVisits));
        for (auto& count : counts)
            QCOMPARE(count.get(), 200);
    }

    void forEachFinishesTheRestBeforeItThrows() {
        WorkerPool pool(4, prepare);
        std::vector<int> visits(200);
        const auto visit = [&](std::size_t i) { visits[i] = i == 3 ? throw std::runtime_error("no pixels") : 1; };
        QCOMPARE(failureOf([&] { pool.forEach(visits.size(), visit); }), "no pixels");
        QCOMPARE(std::ranges::count(visits, 1), 199);
    }

    void endFinishesRunningTasksAndDropsTheRest() {
        std::latch running(2);
        bool finished = false;
        std::shared_future<void> dropped;
        {
            WorkerPool pool(1, prepare);
            pool.submit([&] {
                running.arrive_and_wait();
                dropped.wait();
                finished = true;
            });
            dropped = pool.submit([] {});
            running.arrive_and_wait();
        }
        QVERIFY(finished);
        QVERIFY_THROWS_EXCEPTION(std::future_error, dropped.get());
    }
};

QTEST_GUILESS_MAIN(WorkerPoolTest)
#include "worker_pool_test.moc"
