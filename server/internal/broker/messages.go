package broker

import (
	"context"
	"encoding/json"

	"github.com/nats-io/nats.go"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// Protocol changes whenever a worker of the last one could misread a job. A server gives such a worker none.
const Protocol = 2

// Job is a submission to judge.
type Job struct {
	// Claim names this offer of the job. Only the first outcome of the database's current claim counts.
	Claim        string
	SubmissionID int64
	// Attempt counts from 1. Each redelivery is one more.
	Attempt    int
	Submission judge.Submission
	// Manifest is the file that holds the problem's Manifest.
	Manifest blobs.File
}

// Manifest is a version of a problem.
type Manifest struct {
	// Definition is the JSON form of a problems.Problem.
	Definition json.RawMessage
	Files      []blobs.File
}

// Outcome ends a claim. It has one of Result, Fault and Parcel.
type Outcome struct {
	Claim, Worker string
	Delivery      int
	Result        *judge.Result `json:",omitempty"`
	Fault         string        `json:",omitempty"`
	// Passing marks a Fault of the machine or the broker, and not of the job.
	Passing bool `json:",omitempty"`
	// Unfetched is the hash of a file that could not be had from the broker.
	Unfetched string `json:",omitempty"`
	// Parcel names the file that holds the Outcome, if that is too large for a message.
	Parcel string `json:",omitempty"`
}

// Progress tells that a worker still has a job, and which tests have ended.
type Progress struct {
	Claim, WorkerID string
	Delivery        int
	// Tests follow the first After ones.
	After int
	Tests []judge.TestResult
}

// ProgressReply answers Progress.
type ProgressReply struct {
	// Known is how many tests the server knows of. It forgets them when it restarts.
	Known int
	// Drop means that the job is settled, or that another worker is judging it.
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
	ID, Name  string
	State     State
	Languages []Language
	// Busy of the Slots have a job.
	Slots, Busy int
	// Trouble is why the worker is Resting.
	Trouble string
	// Weaknesses are those of its sandbox.
	Weaknesses []judge.Fault
}

// LanguageIDs lists the worker's languages.
func (p Presence) LanguageIDs() []string {
	ids := make([]string, len(p.Languages))
	for i, language := range p.Languages {
		ids[i] = language.ID
	}
	return ids
}

// ExampleMemoryMiB is the limit for which a Language's commands are given.
const ExampleMemoryMiB = 256

// Language is a toolchain as one machine has it.
type Language struct{ ID, Version, Compile, Run string }

// LanguageOf describes a toolchain.
func LanguageOf(toolchain judge.Toolchain) Language {
	compile, run := toolchain.Commands(ExampleMemoryMiB)
	return Language{ID: toolchain.Language.ID, Version: toolchain.Version, Compile: compile, Run: run}
}

// Ask sends a request to the server. It fails at once if there is none.
func Ask[Reply any](ctx context.Context, link *Link, subject string, request any) (reply Reply, err error) {
	content, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	ctx, cancel := context.WithTimeout(ctx, Beat)
	defer cancel()
	answer, err := link.Conn.RequestWithContext(ctx, subject, content)
	if err != nil {
		return reply, err
	}
	return reply, json.Unmarshal(answer.Data, &reply)
}

// Answer serves Ask, one request at a time, until the link is closed.
func Answer[Request, Reply any](link *Link, subject string, handle func(Request) Reply) error {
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
