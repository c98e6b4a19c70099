package bot

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// An outcome is how a request ended.
type outcome string

const (
	answered    outcome = "answered"
	ignored     outcome = "ignored" // it turned out to need no reply
	limited     outcome = "limited"
	busy        outcome = "busy"
	failed      outcome = "failed"
	panicked    outcome = "panicked"
	undelivered outcome = "undelivered"
)

type metrics struct {
	registry      *prometheus.Registry
	requests      *prometheus.CounterVec
	latency       *prometheus.HistogramVec
	timeouts      *prometheus.CounterVec
	queued        *prometheus.GaugeVec
	connected     *prometheus.GaugeVec
	failedSends   *prometheus.CounterVec
	retries       *prometheus.CounterVec
	dailyLateness *prometheus.HistogramVec
}

// platformMetrics are the series of one platform.
type platformMetrics struct {
	requests             *prometheus.CounterVec // by command and outcome
	latency              prometheus.ObserverVec // by command
	timeouts             prometheus.Counter
	queued, connected    prometheus.Gauge
	failedSends, retries prometheus.Counter
	dailyLateness        prometheus.Observer
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	f := promauto.With(prometheus.WrapRegistererWithPrefix("sudokubot_", registry))
	platform := []string{"platform"}
	return &metrics{
		registry: registry,
		requests: f.NewCounterVec(prometheus.CounterOpts{
			Name: "requests_total", Help: "Requests, by command and outcome.",
		}, []string{"platform", "command", "outcome"}),
		latency: f.NewHistogramVec(prometheus.HistogramOpts{
			Name: "request_duration_seconds", Help: "Time from a request's arrival to its last reply.",
			Buckets: prometheus.ExponentialBuckets(0.004, 2, 15),
		}, []string{"platform", "command"}),
		timeouts: f.NewCounterVec(prometheus.CounterOpts{
			Name: "timeouts_total", Help: "Searches that did not finish within the time limit.",
		}, platform),
		queued: f.NewGaugeVec(prometheus.GaugeOpts{
			Name: "queue_depth", Help: "Requests accepted and not yet answered.",
		}, platform),
		connected: f.NewGaugeVec(prometheus.GaugeOpts{
			Name: "connected", Help: "1 while the platform is connected.",
		}, platform),
		failedSends: f.NewCounterVec(prometheus.CounterOpts{
			Name: "failed_sends_total", Help: "Messages given up on.",
		}, platform),
		retries: f.NewCounterVec(prometheus.CounterOpts{
			Name: "send_retries_total", Help: "Sends that met a passing fault or a rate limit.",
		}, platform),
		dailyLateness: f.NewHistogramVec(prometheus.HistogramOpts{
			Name: "daily_lateness_seconds", Help: "Time from a daily post's minute to its delivery.",
			Buckets: []float64{1, 5, 15, 60, 300, 900, 3600, 21600},
		}, platform),
	}
}

func (m *metrics) of(platform string) platformMetrics {
	label := prometheus.Labels{"platform": platform}
	return platformMetrics{
		requests:      m.requests.MustCurryWith(label),
		latency:       m.latency.MustCurryWith(label),
		timeouts:      m.timeouts.With(label),
		queued:        m.queued.With(label),
		connected:     m.connected.With(label),
		failedSends:   m.failedSends.With(label),
		retries:       m.retries.With(label),
		dailyLateness: m.dailyLateness.With(label),
	}
}
