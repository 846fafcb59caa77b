package metrics

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/umpire-judge/umpire/server/internal/remote"
)

// Watch adds the measures of remote workers.
func (m *Metrics) Watch(workers *remote.Dispatcher) {
	gauge := func(name, help string, value func() int) {
		m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) }))
	}
	overWorking := func(count func(remote.WorkerStatus) int) func() int {
		return func() (sum int) {
			for _, worker := range workers.Workers() {
				if worker.State == remote.Working {
					sum += count(worker)
				}
			}
			return sum
		}
	}
	gauge("umpire_workers", "Remote workers that take jobs.", overWorking(func(remote.WorkerStatus) int { return 1 }))
	gauge("umpire_worker_slots", "Jobs that they can judge at once.", overWorking(func(worker remote.WorkerStatus) int { return worker.Slots }))
	gauge("umpire_broker_up", "1 while jobs can be sent to the broker.", func() int {
		if workers.Trouble() != nil {
			return 0
		}
		return 1
	})
}
