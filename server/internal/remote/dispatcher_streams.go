package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// fileLifetime clears the broker of old versions' files. One that is still needed is sent again.
	fileLifetime = 7 * 24 * time.Hour
	poolLifetime = time.Hour
	// replicas lets a cluster lose any one node. Consumers have as many as their stream.
	replicas = 3
)

// prepare creates whatever the broker lacks. What is there only gains replicas, so an operator may tune it.
func (d *Dispatcher) prepare(ctx context.Context) error {
	jobs, err := d.workQueue(ctx, jobStream, jobPrefix)
	if err != nil {
		return cmp.Or(d.Link.CheckJetStream(ctx), err)
	}
	completions, err := d.workQueue(ctx, completionStream, CompletionPrefix)
	if err != nil {
		return err
	}
	if err := ensureConsumer(ctx, completions, jetstream.ConsumerConfig{Durable: completionDurable, AckWait: Timeout}); err != nil {
		return err
	}
	if err := d.prepareFiles(ctx); err != nil {
		return err
	}
	consumers := map[string]bool{}
	for _, wanted := range d.openConsumers() {
		consumers[wanted.name] = true
		err := ensureConsumer(ctx, jobs, jetstream.ConsumerConfig{
			Durable: wanted.name, FilterSubject: jobSubject(wanted.name, "*"), Description: fmt.Sprint(wanted.languages),
			AckWait: Timeout, MaxDeliver: work.MaxAttempts, InactiveThreshold: poolLifetime,
			MaxAckPending: -1, MaxWaiting: MaxWorkers * 2,
		})
		if err != nil {
			return err
		}
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.consumers = consumers
	return nil
}

func (d *Dispatcher) workQueue(ctx context.Context, name, prefix string) (jetstream.Stream, error) {
	return d.ensureStream(ctx, name, func(copies int) error {
		_, err := d.Link.Stream.CreateStream(ctx, jetstream.StreamConfig{
			Name: name, Subjects: []string{prefix + ">"}, Retention: jetstream.WorkQueuePolicy, Replicas: copies,
			FirstSeq: uint64(time.Now().UnixMicro()), // See acknowledge.
		})
		return err
	})
}

// ensureStream settles for one replica on a single node, and on a cluster for as long as it cannot place more.
func (d *Dispatcher) ensureStream(ctx context.Context, name string, create func(copies int) error) (jetstream.Stream, error) {
	stream, err := d.Link.Stream.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		if err = create(replicas); err != nil {
			err = create(1)
		}
		if err == nil {
			stream, err = d.Link.Stream.Stream(ctx, name)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot prepare the stream %s: %w", name, err)
	}
	if info := stream.CachedInfo(); info.Cluster != nil && info.Cluster.Name != "" && info.Config.Replicas < replicas {
		config := info.Config
		config.Replicas = replicas
		if _, err := d.Link.Stream.UpdateStream(ctx, config); err == nil {
			d.s.Log.Info("a stream has gained replicas", "stream", name, "replicas", replicas)
		} else if !d.unreplicated[name] {
			d.unreplicated[name] = true
			d.s.Log.Warn("a stream lacks replicas, so judging stops if its node dies; trying until three nodes can hold it", "stream", name, "error", err)
		}
	}
	return stream, nil
}

func ensureConsumer(ctx context.Context, stream jetstream.Stream, config jetstream.ConsumerConfig) error {
	_, err := stream.Consumer(ctx, config.Durable)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		config.AckPolicy = jetstream.AckExplicitPolicy
		_, err = stream.CreateConsumer(ctx, config)
	}
	if err != nil {
		return fmt.Errorf("cannot prepare the consumer %s: %w", config.Durable, err)
	}
	return nil
}

func (d *Dispatcher) prepareFiles(ctx context.Context) error {
	_, err := d.ensureStream(ctx, fileStream, func(copies int) error {
		d.forgetUploads()
		_, err := d.Link.Stream.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: FileBucket, TTL: fileLifetime, Replicas: copies})
		return err
	})
	return err
}
