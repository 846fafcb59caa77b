package store

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/umpire-judge/umpire/judge"
)

// Judgement is the result of judging a submission on one version. Only IsCurrent and IsPreview ever change, and
// they may lag: see isCurrent.
type Judgement struct {
	ID           int64
	SubmissionID int64
	VersionID    int64
	IsCurrent    bool
	// IsPreview marks a rejudge's judgement that has never been current.
	IsPreview bool
	Verdict   judge.Verdict
	Score     float64
	// TimeFactor, ByTest and MendedScore are as in judge.Result.
	TimeFactor  float64
	ByTest      bool
	MendedScore *float64
	// CPUMillis and MemoryKiB are the most that any one test took.
	CPUMillis int64
	MemoryKiB int64 `gorm:"column:memory_kib"`
	CreatedAt time.Time
	Hint      string
	Advice    *judge.Advice `gorm:"serializer:json"`
	// Fault is the cause of a judge error, for organizers.
	Fault string
	// Setup and Kept are as in judge.Result. Kept is stored only in its rejudge's sum.
	Setup         string
	Kept          int `gorm:"-"`
	CompileOutput string
	Tests         TestResults         `gorm:"type:blob"`
	Subtasks      []judge.GroupResult `gorm:"serializer:json"`
}

// A query must use isCurrent and isPreview, and never the columns alone. One small commit applies a rejudge, and its
// judgements' columns follow in batches. Until then the view switches lists them.
const (
	isCurrent   = "(judgements.is_current <> " + isSwitched + ")"
	isPreview   = "(judgements.is_preview AND NOT " + isSwitched + ")"
	anySwitches = "EXISTS (SELECT 1 FROM rejudges WHERE state = 'applied' AND cursor NOT NULL)"
	isSwitched  = `IIF(` + anySwitches + `, EXISTS (SELECT 1 FROM switches
		WHERE switches.submission_id = judgements.submission_id AND judgements.id IN (old_judgement_id, new_judgement_id)), FALSE)`
)

// TestResults are stored as gzipped JSON. Older rows hold the plain text.
type TestResults []judge.TestResult

// packers are reused, since a new one fills a megabyte of tables while all other writes wait.
var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func (t TestResults) Value() (driver.Value, error) {
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	err := errors.Join(json.NewEncoder(packer).Encode(t), packer.Close())
	return packed.Bytes(), err
}

func (t *TestResults) Scan(stored any) error {
	*t = nil // gorm uses one value for many rows.
	if text, isText := stored.(string); isText {
		return json.Unmarshal([]byte(text), t)
	}
	packed, _ := stored.([]byte)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	text, err := io.ReadAll(unpacker) // To the end, where the checksum is.
	return cmp.Or(err, json.Unmarshal(text, t))
}

func NewJudgement(result judge.Result) *Judgement {
	judgement := &Judgement{
		Verdict: result.Verdict, Score: result.Score, Hint: result.Hint, Advice: result.Advice, CompileOutput: result.CompileOutput,
		Tests: append([]judge.TestResult{}, result.Tests...), Subtasks: result.Groups, Setup: result.Setup, Kept: result.Kept,
		TimeFactor: result.TimeFactor, ByTest: result.ByTest, MendedScore: result.MendedScore,
	}
	for _, test := range result.Tests {
		judgement.CPUMillis = max(judgement.CPUMillis, test.CPUMillis)
		judgement.MemoryKiB = max(judgement.MemoryKiB, test.MemoryKiB)
	}
	return judgement
}

func (s *Store) Judgement(ctx context.Context, id int64) (*Judgement, error) {
	return one[Judgement](s.read(ctx).Where("id = ?", id))
}

func addCurrentJudgement(tx *gorm.DB, judgement *Judgement) error {
	err := tx.Exec("UPDATE judgements SET is_current = FALSE WHERE submission_id = ? AND is_current",
		judgement.SubmissionID).Error
	if err != nil {
		return err
	}
	judgement.IsCurrent = true
	return tx.Create(judgement).Error
}

func addPreviewJudgement(tx *gorm.DB, rejudgeID int64, judgement *Judgement) error {
	judgement.IsCurrent, judgement.IsPreview = false, true
	if err := tx.Create(judgement).Error; err != nil {
		return err
	}
	err := tx.Exec("UPDATE rejudge_items SET new_judgement_id = ? WHERE rejudge_id = ? AND submission_id = ?",
		judgement.ID, rejudgeID, judgement.SubmissionID).Error
	if err == nil {
		err = tx.Exec("UPDATE rejudges SET tests = tests + ?, kept_tests = kept_tests + ? WHERE id = ?",
			len(judgement.Tests), judgement.Kept, rejudgeID).Error
	}
	if err != nil {
		return err
	}
	return queueRejudgeJobs(tx, rejudgeID)
}

// JudgementSummary is what lists and standings need of a judgement.
type JudgementSummary struct {
	// JudgementID is 0 in an archive.
	JudgementID, SubmissionID int64
	CPUMillis                 int64
	IsCurrent, IsPreview      bool
	Verdict                   judge.Verdict
	Score, MaxScore           float64
	Subtasks                  []judge.GroupResult `gorm:"serializer:json"`
	// Scoring and Partial are as in SubmissionSummary.
	Scoring, Partial bool
	VersionID        int64
	VersionNumber    int
	Fault            string
	CreatedAt        time.Time
}

const (
	summaryColumns = `judgements.id AS judgement_id, judgements.cpu_millis, judgements.submission_id, judgements.verdict,
		` + isCurrent + ` AS is_current, ` + isPreview + ` AS is_preview,
		judgements.score, judgements.subtasks, judgements.version_id, judgements.fault, judgements.created_at,
		IFNULL(judged.max_score, 0.0) AS max_score, ` + scoringColumn + `, judged.number AS version_number, ` + partialColumn
	joinJudged = "JOIN versions AS judged ON judged.id = judgements.version_id"
)

// Judgements lists a submission's judgements, newest first.
func (s *Store) Judgements(ctx context.Context, submissionID int64) ([]JudgementSummary, error) {
	return all[JudgementSummary](s.read(ctx).Table("judgements").Select(summaryColumns).Joins(joinJudged).
		Where("judgements.submission_id = ?", submissionID).Order("judgements.id DESC"))
}

// SearchState is how far a search for a failing input has come.
type SearchState string

// Only the last three are stored.
const (
	SearchWaiting   SearchState = "waiting"
	SearchRunning   SearchState = "running"
	SearchFound     SearchState = "found"
	SearchFruitless SearchState = "fruitless"
	SearchFailed    SearchState = "failed"
)

// Search is a search for a small input on which a judged submission fails. All of it is for the contestant to see.
type Search struct {
	JudgementID                  int64 `gorm:"primaryKey;autoIncrement:false"`
	State                        SearchState
	Runs                         int
	Verdict                      judge.Verdict
	Input, Expected, Got, Remark string
}

// Active reports whether the search has yet to end.
func (s *Search) Active() bool {
	return s != nil && (s.State == SearchWaiting || s.State == SearchRunning)
}

// SaveSearch replaces the judgement's earlier search.
func (s *Store) SaveSearch(ctx context.Context, search *Search) error {
	return s.create(ctx, search, clause.OnConflict{UpdateAll: true})
}

// Search finds a judgement's latest finished search.
func (s *Store) Search(ctx context.Context, judgementID int64) (*Search, error) {
	return one[Search](s.read(ctx).Where("judgement_id = ?", judgementID))
}
