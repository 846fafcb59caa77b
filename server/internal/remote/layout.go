// Package remote runs jobs on other machines, through a NATS JetStream broker. It has both ends: the Dispatcher in the
// server, and the Worker, which knows no database.
//
// The order of jobs stays with package work: one is claimed and sent only when a worker has a free slot. From then on
// JetStream delivers it, and delivers it again if its worker falls silent. Whatever the broker loses or cannot deliver is
// taken back, and is claimed anew. So the broker holds nothing that the server could not give it again.
package remote

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/work"
)

// Timeout is how long a worker may be silent before its jobs go to another. The other waits follow from it. Only tests
// change it, before anything starts.
var Timeout = 10 * time.Second

// requestTimeout bounds one request to the broker. It does not shrink with Timeout: a job that arrives after its request
// has ended is delivered again, which costs it an attempt.
const requestTimeout = 2 * time.Second

func heartbeatInterval() time.Duration { return Timeout / 5 }

// checkInterval is how often the server checks the broker.
func checkInterval() time.Duration { return Timeout / 10 }

// maxSilence is the silence after which a job is taken back, even if the broker seems able to deliver it.
func maxSilence() time.Duration { return 4 * Timeout }

// restTime is how long a worker takes no job after a fault of its machine. Otherwise one that fails every job at once
// would always be the one with a free slot.
func restTime() time.Duration { return Timeout * 3 / 2 }

// The work queues and the object store. The server creates them. A broker may still hold what an earlier release left
// under these names.
const (
	jobStream         = "UMPIRE_JOBS"
	completionStream  = "UMPIRE_OUTCOMES"
	FileBucket        = "UMPIRE_FILES"
	fileStream        = "OBJ_" + FileBucket
	jobPrefix         = "umpire.jobs."
	CompletionPrefix  = "umpire.outcomes."
	completionDurable = "server"
)

// Subjects of plain requests, which the server answers. Nothing is lost with one of them.
const (
	PresenceSubject = "umpire.presence"
	progressSubject = "umpire.progress"
	serverSubject   = "umpire.server"
	// servingSubject is no request: each server says on it since when it has served.
	servingSubject = "umpire.tenure"
)

// poolOf names the pool of workers that have exactly these languages. They share one consumer for each kind of job,
// so whichever takes a job can run it.
func poolOf(languages []string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q", Protocol, slices.Sorted(slices.Values(languages))))
	return fmt.Sprintf("pool-%x", sum[:8])
}

func consumerOf(pool string, kind *work.Kind) string { return pool + "-" + kind.Name }

// guestSuffix names the consumer of a pool's guests. With a single one, a worker that has room only for a guest could
// pull the job that was meant for another's free slot.
const guestSuffix = "-guests"

// jobSubject holds the claim, so that listing a stream's subjects tells which jobs it still has.
func jobSubject(consumer, claim string) string { return jobPrefix + consumer + "." + claim }

// splitJobSubject undoes jobSubject.
func splitJobSubject(subject string) (consumer, claim string) {
	consumer, claim, _ = strings.Cut(strings.TrimPrefix(subject, jobPrefix), ".")
	return consumer, claim
}
