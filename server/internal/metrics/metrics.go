// Package metrics measures a site for Prometheus. No label holds anything that a user chose.
package metrics

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Metrics are one site's. As a handler, they serve whoever asks.
type Metrics struct {
	http.Handler
	// Streams counts the open event streams.
	Streams prometheus.Gauge

	registry           *prometheus.Registry
	requests, verdicts *prometheus.CounterVec
	answering          *prometheus.HistogramVec
	judging            prometheus.Histogram
}

// New starts every count at 0.
func New(records *store.Store) *Metrics {
	m := &Metrics{
		Streams: prometheus.NewGauge(prometheus.GaugeOpts{Name: "umpire_open_streams", Help: "Open event streams."}),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "umpire_http_requests_total", Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		answering: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "umpire_http_request_seconds", Help: "Time to answer a request, apart from event streams.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"route"}),
		verdicts: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "umpire_verdicts_total", Help: "Verdicts stored, rejudges included.",
		}, []string{"verdict"}),
		judging: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "umpire_judging_seconds", Help: "Time from taking a job to storing its verdict.",
			Buckets: prometheus.ExponentialBuckets(0.05, 2, 13),
		}),
	}
	// An alert on a rise would miss the first one of a series that did not exist.
	m.verdicts.WithLabelValues(string(judge.JudgeError))
	m.registry = prometheus.NewRegistry()
	m.registry.MustRegister(m.Streams, m.requests, m.answering, m.verdicts, m.judging, backlog{records},
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.Handler = promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
	return m
}

// Answered counts a request. The time of a stream says nothing, and is left out.
func (m *Metrics) Answered(method, route string, status int, took time.Duration, streamed bool) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	if !streamed {
		m.answering.WithLabelValues(route).Observe(took.Seconds())
	}
}

// Judged counts a verdict.
func (m *Metrics) Judged(verdict judge.Verdict, took time.Duration) {
	m.verdicts.WithLabelValues(string(verdict)).Inc()
	m.judging.Observe(took.Seconds())
}

var (
	queueDepth = prometheus.NewDesc("umpire_queue_depth", "Jobs in the queue.", []string{"state"}, nil)
	oldestWait = prometheus.NewDesc("umpire_queue_oldest_wait_seconds", "Age of the oldest new submission that waits.", nil, nil)
)

// backlog reads the queue at each scrape, so it is right after a restart too.
type backlog struct{ store *store.Store }

func (backlog) Describe(descriptions chan<- *prometheus.Desc) {
	descriptions <- queueDepth
	descriptions <- oldestWait
}

func (b backlog) Collect(values chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	found, err := b.store.Backlog(ctx)
	if err != nil {
		values <- prometheus.NewInvalidMetric(queueDepth, err)
		return
	}
	for state, count := range map[string]int64{"waiting": found.Waiting, "rejudge": found.Rejudging, "running": found.Running} {
		values <- prometheus.MustNewConstMetric(queueDepth, prometheus.GaugeValue, float64(count), state)
	}
	values <- prometheus.MustNewConstMetric(oldestWait, prometheus.GaugeValue, found.OldestWait.Seconds())
}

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
