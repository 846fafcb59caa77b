package remote

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"
)

// timeNumbers is below every number of a stream that began at the time in microseconds, and above those of any other.
const timeNumbers = 1e15

// acknowledge removes a message from its queue, and never another by mistake. An acknowledgement names its message by
// number, and a broker that was emptied counts anew. So a stream's numbers begin at the time. NATS 2.9 ignores that and
// begins at 1, so there the broker is first asked what the number stands for now.
func (l *Link) acknowledge(ctx context.Context, message jetstream.Msg) error {
	about, err := message.Metadata()
	if err != nil {
		return err
	}
	if about.Sequence.Stream > timeNumbers {
		return message.Ack()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	stream, err := l.Stream.Stream(ctx, about.Stream)
	if err != nil {
		return err
	}
	// The subject holds the claim.
	if stored, err := stream.GetMsg(ctx, about.Sequence.Stream); err != nil || stored.Subject != message.Subject() {
		return err
	}
	return message.Ack()
}
