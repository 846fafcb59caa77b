package remote

import (
	"context"
	"log/slog"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

// awaited is a message whose acknowledgement returns only when the broker has dealt with it.
type awaited struct{ jetstream.Msg }

func (m awaited) Ack() error { return m.DoubleAck(context.Background()) }

// The stream has no FirstSeq, as on NATS 2.9.
func TestAcknowledgementFromBeforeTheBrokerWasEmptiedRemovesNothing(t *testing.T) {
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	broker, err := natsserver.NewServer(&natsserver.Options{Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true})
	must(nil, err)
	broker.Start()
	defer broker.Shutdown()
	broker.ReadyForConnections(time.Minute)
	link, err := Connect(t.Context(), Config{URL: broker.ClientURL()}, "test", slog.New(slog.DiscardHandler))
	must(nil, err)
	defer link.Conn.Close()
	deliver := func(claim string) (jetstream.Stream, jetstream.Msg) {
		stream, err := link.Stream.CreateStream(t.Context(), jetstream.StreamConfig{Name: jobStream, Subjects: []string{jobPrefix + ">"}, Retention: jetstream.WorkQueuePolicy})
		must(nil, err)
		consumer, err := stream.CreateConsumer(t.Context(), jetstream.ConsumerConfig{Durable: "pool"})
		must(nil, err)
		must(link.Stream.Publish(t.Context(), jobSubject("pool", claim), nil))
		message, err := consumer.Next()
		must(nil, err)
		return stream, awaited{message}
	}
	_, stale := deliver("old")
	must(nil, link.Stream.DeleteStream(t.Context(), jobStream))
	stream, current := deliver("new")
	must(nil, link.acknowledge(t.Context(), stale))
	must(stream.GetMsg(t.Context(), 1))
	must(nil, link.acknowledge(t.Context(), current))
	if _, err := stream.GetMsg(t.Context(), 1); err == nil {
		t.Error("the current message was not acknowledged")
	}
}
