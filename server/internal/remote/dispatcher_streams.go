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
)

// prepare creates whatever the broker lacks. What is there is left as it is, so an operator may add replicas.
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
		return fmt.Errorf("cannot prepare the object store %s: %w", FileBucket, err)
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
	stream, err := d.Link.Stream.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = d.Link.Stream.CreateStream(ctx, jetstream.StreamConfig{
			Name: name, Subjects: []string{prefix + ">"}, Retention: jetstream.WorkQueuePolicy,
			// An acknowledgement names its message by number. One from before the broker was emptied must match none.
			FirstSeq: uint64(time.Now().UnixMicro()),
		})
	}
	if err != nil {
		return nil, fmt.Errorf("cannot prepare the stream %s: %w", name, err)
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
	_, err := d.Link.Stream.ObjectStore(ctx, FileBucket)
	if errors.Is(err, jetstream.ErrBucketNotFound) {
		d.forgetUploads()
		_, err = d.Link.Stream.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: FileBucket, TTL: fileLifetime})
	}
	return err
}
