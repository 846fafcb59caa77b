package remote

import (
	"context"
	"encoding/json"

	"github.com/nats-io/nats.go"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// Protocol changes whenever a worker of the last one could misread a job. A server gives such a worker none. Only
// tests change it, before anything starts.
var Protocol = 6

// Job is a work.Job on its way to a worker. The consumer that delivers it tells its kind.
type Job struct {
	// Claim names this offer of the job. Only the first completion of the current claim counts.
	Claim string
	// SubmissionID is only for the log, and is 0 unless a submission is judged.
	SubmissionID int64
	// Attempt counts from 1. Each redelivery is one more.
	Attempt int
	work.Request
	// InputFile names the file that holds the Input, if that is too large for a message.
	InputFile string `json:",omitempty"`
	// Manifest is the file that holds the problem's Manifest.
	Manifest blobs.File
}

// Manifest is a version of a problem.
type Manifest struct {
	// Definition is the JSON form of a problems.Problem.
	Definition json.RawMessage
	Files      []blobs.File
}

// Completion ends a claim. It has one of Reply, Fault and File.
type Completion struct {
	Claim, Worker string
	Delivery      int
	work.Reply
	Fault string `json:",omitempty"`
	// Temporary marks a Fault of the machine or the broker, and not of the job.
	Temporary bool `json:"Passing,omitempty"`
	// Unfetched is the hash of a file that could not be had from the broker.
	Unfetched string `json:",omitempty"`
	// File names the file that holds the Completion, if that is too large for a message.
	File string `json:"Parcel,omitempty"`
}

// Progress tells that a worker still has a job, and how far it is.
type Progress struct {
	Claim, WorkerID string
	Delivery        int
	work.Progress
}

// progressReply answers Progress.
type progressReply struct {
	// Known is how many tests the server knows of. It forgets them when it restarts.
	Known int
	// Drop means that the job has ended or was cancelled, or that another worker has it.
	Drop bool
}

// State is what a worker is doing.
type State string

// Only a Working worker takes new jobs.
const (
	Working State = "working"
	Resting State = "resting"
	Leaving State = "leaving"
	Left    State = "left"
)

// Presence is a worker's heartbeat. Its reply is a refusal, or "".
type Presence struct {
	Protocol int
	// ID is new at each start.
	ID, Name string
	// Version is Umpire's. An older worker sends none.
	Version   string
	State     State
	Languages []work.Language
	// Busy of the Slots have a submission. The worker also takes work.Guests, and as many jobs of each other kind as
	// it has slots.
	Slots, Busy int
	// Trouble is why the worker is Resting.
	Trouble string
	// Weaknesses are those of its sandbox.
	Weaknesses []judge.Fault
}

func (p Presence) LanguageIDs() []string {
	ids := make([]string, len(p.Languages))
	for i, language := range p.Languages {
		ids[i] = language.ID
	}
	return ids
}

// ask sends a request to the server. It fails at once if there is none.
func ask[Reply any](ctx context.Context, link *Link, subject string, request any) (reply Reply, err error) {
	content, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answer, err := link.Conn.RequestWithContext(ctx, subject, content)
	if err != nil {
		return reply, err
	}
	return reply, json.Unmarshal(answer.Data, &reply)
}

// answer serves ask, one request at a time, until the link is closed.
func answer[Request, Reply any](link *Link, subject string, handle func(Request) Reply) error {
	_, err := link.Conn.Subscribe(subject, func(message *nats.Msg) {
		var request Request
		if json.Unmarshal(message.Data, &request) != nil {
			return
		}
		if content, err := json.Marshal(handle(request)); err == nil {
			_ = message.Respond(content) // Whoever misses a reply asks again.
		}
	})
	return err
}
