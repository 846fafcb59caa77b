package remote

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/server/internal/work"
)

// assignment is a claimed job, from its sending to its completion.
type assignment struct {
	job      *work.Job
	consumer string
	// sentAt is zero until the broker has the job.
	sentAt, heard time.Time
	// adopted marks a job that an earlier server sent, and that may be under way.
	adopted bool
	// workerID and delivery are set once a worker has started it, and tests counts those that it has reported.
	workerID        string
	delivery, tests int
}

// unassign ends an assignment, and returns nil if it had ended already. Whoever gets it must end its job's claim.
func (d *Dispatcher) unassign(claim string) *assignment {
	defer d.s.Hub.Publish(roomMade)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	ended := d.assignments[claim]
	delete(d.assignments, claim)
	return ended
}

// onProgress takes a job's heartbeat.
func (d *Dispatcher) onProgress(progress Progress) progressReply {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	current := d.assignments[progress.Claim]
	if current == nil {
		return progressReply{Drop: true}
	}
	if progress.Delivery != current.delivery {
		// A broker that was away for long delivers again, though the first worker is still at it.
		if progress.Delivery < current.delivery || current.delivery != 0 && d.silence(current.heard) < Timeout/2 {
			return progressReply{Drop: true}
		}
		current.workerID, current.delivery, current.tests = progress.WorkerID, progress.Delivery, 0
	}
	current.heard = time.Now()
	if 0 <= progress.After && progress.After <= current.tests {
		current.tests = progress.After + len(progress.Tests)
		current.job.Queue.Report(current.job, progress.Progress)
	}
	return progressReply{Known: current.tests}
}

func (a *assignment) started() bool { return a.adopted || a.delivery > 0 }

// isLost reports whether a job that has no completion yet will get none. It is deliverable while the broker has it, and
// some worker of its pool takes jobs.
func (a *assignment) isLost(deliverable bool, silence time.Duration) bool {
	if silence > maxSilence() {
		return true
	}
	if !a.started() {
		return !deliverable
	}
	return silence > Timeout && (!deliverable || a.delivery >= work.MaxAttempts)
}

// reconcile compares what the broker holds with the assignments. It takes back lost jobs, and deletes orphaned messages.
func (d *Dispatcher) reconcile(ctx context.Context) error {
	began := time.Now()
	// In this order, since a job leaves its queue only after its completion is in the other.
	jobs, jobSubjects, err := d.list(ctx, jobStream)
	if err != nil {
		return err
	}
	_, completionSubjects, err := d.list(ctx, completionStream)
	if err != nil {
		return err
	}
	lost, orphans := d.compare(began, jobSubjects, completionSubjects)
	for _, claim := range lost {
		d.takeBack(ctx, claim)
	}
	for _, subject := range orphans {
		if err := jobs.Purge(ctx, jetstream.WithPurgeSubject(subject)); err != nil {
			return err
		}
	}
	return nil
}

func (d *Dispatcher) list(ctx context.Context, name string) (jetstream.Stream, map[string]uint64, error) {
	stream, err := d.Link.Stream.Stream(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(">"))
	if err != nil {
		return nil, nil, err
	}
	return stream, info.State.Subjects, nil
}

// compare returns the claims of lost assignments, and the subjects of messages that belong to no assignment.
func (d *Dispatcher) compare(listedAt time.Time, jobs, completions map[string]uint64) (lost, orphans []string) {
	open := map[string]bool{}
	for _, wanted := range d.openConsumers() {
		open[wanted.name] = true
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for subject := range jobs {
		if consumer, claim := splitJobSubject(subject); d.assignments[claim] == nil {
			orphans = append(orphans, subject)
		} else if d.assignments[claim].adopted {
			d.assignments[claim].consumer = consumer
		}
	}
	for claim, current := range d.assignments {
		if current.sentAt.IsZero() || current.sentAt.After(listedAt) || completions[CompletionPrefix+claim] > 0 {
			continue
		}
		if current.isLost(jobs[jobSubject(current.consumer, claim)] > 0 && open[current.consumer], d.silence(current.heard)) {
			lost = append(lost, claim)
		}
	}
	return lost, orphans
}

// takeBackForServer releases the jobs that the server's own judge can run. It is for a broker that has long been away.
func (d *Dispatcher) takeBackForServer(ctx context.Context) {
	d.mutex.Lock()
	assignments := maps.Clone(d.assignments)
	d.mutex.Unlock()
	for _, current := range assignments {
		if job := current.job; d.s.RunsHere(d.s.Needs(ctx, job.Language, job.VersionID)) {
			d.release(ctx, job)
		}
	}
}

func (d *Dispatcher) release(ctx context.Context, job *work.Job) {
	if d.unassign(job.Claim) != nil {
		job.Queue.Release(ctx, job)
	}
}

func (d *Dispatcher) takeBack(ctx context.Context, claim string) {
	switch ended := d.unassign(claim); {
	case ended == nil:
	case ended.started():
		ended.countDeliveries(ended.delivery)
		ended.job.Queue.Fail(ctx, ended.job, fmt.Errorf("%s fell silent while judging this submission", strings.TrimSpace("the worker "+d.nameOf(ended.workerID))))
	default:
		ended.job.Queue.Release(ctx, ended.job)
	}
}

// countDeliveries makes each redelivery an attempt, so that MaxAttempts bounds them together.
func (a *assignment) countDeliveries(deliveries int) { a.job.Attempts += max(deliveries-1, 0) }

func (d *Dispatcher) nameOf(workerID string) string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if worker := d.workers[workerID]; worker != nil {
		return worker.Name
	}
	return ""
}
