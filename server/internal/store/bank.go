package store

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gorm.io/gorm"
)

// MaxDifficulty is that of the hardest problems. The easiest have 1.
const MaxDifficulty = 10

// Description is what the site says of a problem, whichever version is in use.
type Description struct {
	Tags   []string `gorm:"serializer:json"`
	Source string
	// Difficulty is 0 if it is not known.
	Difficulty int
}

// TagLine is the tags as they are typed.
func (d Description) TagLine() string { return strings.Join(d.Tags, ", ") }

// SplitTags takes the commas of Chinese text too.
func SplitTags(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",，、", r) })
}

// AddTags leaves out those that the problem has, whatever their case and width. It splits one with a comma, which nobody
// could type in order to remove it.
func (d *Description) AddTags(tags []string) {
	for _, tag := range SplitTags(strings.Join(tags, ",")) {
		if tag = strings.Join(strings.Fields(tag), " "); tag != "" && !slices.ContainsFunc(d.Tags, sameTag(tag)) {
			d.Tags = append(d.Tags, tag)
		}
	}
}

func (d *Description) RemoveTags(tags []string) {
	for _, tag := range tags {
		d.Tags = slices.DeleteFunc(d.Tags, sameTag(tag))
	}
}

func sameTag(tag string) func(string) bool {
	key := UsernameKey(tag)
	return func(other string) bool { return UsernameKey(other) == key }
}

// take adds what a package says. What it is silent on stays, and so do the tags that organizers have given.
func (d *Description) take(stated Description) {
	d.AddTags(stated.Tags)
	if source := strings.Join(strings.Fields(stated.Source), " "); source != "" {
		d.Source = source
	}
	if stated.Difficulty > 0 {
		d.Difficulty = min(stated.Difficulty, MaxDifficulty)
	}
}

func (s *Store) Description(ctx context.Context, problemID string) (*Description, error) {
	return one[Description](s.read(ctx).Table("bank").Where("problem_id = ?", problemID))
}

// problemsAtOnce bounds a transaction of a change in bulk, so that submissions are not kept waiting for the one writer.
const problemsAtOnce = 100

// inBulk changes problems in short transactions.
func (s *Store) inBulk(ctx context.Context, problemIDs []string, change func(tx *gorm.DB, problemID string) error) error {
	for part := range slices.Chunk(problemIDs, problemsAtOnce) {
		err := s.write(ctx, func(tx *gorm.DB) error {
			for _, id := range part {
				if err := change(tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Describe lets change edit each problem's description as it is now. That makes no version.
func (s *Store) Describe(ctx context.Context, problemIDs []string, change func(*Description) error) error {
	return s.inBulk(ctx, problemIDs, func(tx *gorm.DB, id string) error { return describe(tx, id, change) })
}

func describe(tx *gorm.DB, problemID string, change func(*Description) error) error {
	description, err := one[Description](tx.Table("bank").Where("problem_id = ?", problemID))
	if err != nil {
		return err
	}
	if err := change(description); err != nil {
		return err
	}
	return tx.Table("bank").Where("problem_id = ?", problemID).Select("*").Updates(description).Error
}

// SetInPractice adds published problems to practice, or takes them out.
func (s *Store) SetInPractice(ctx context.Context, problemIDs []string, included bool) error {
	return s.inBulk(ctx, problemIDs, func(tx *gorm.DB, id string) error { return setInContest(tx, PracticeID, id, included) })
}

// DeleteProblems removes problems with their versions and drafts, and returns their ids. One that has a submission, is in
// a contest or has a task running is only taken out of practice.
func (s *Store) DeleteProblems(ctx context.Context, problemIDs []string) (deleted []string, err error) {
	err = s.inBulk(ctx, problemIDs, func(tx *gorm.DB, id string) error {
		if err := setInContest(tx, PracticeID, id, false); err != nil {
			return err
		}
		problem := map[string]any{"id": id}
		inUse, err := scan[bool](tx.Raw(`SELECT EXISTS (SELECT 1 FROM submissions WHERE problem_id = @id)
			OR EXISTS (SELECT 1 FROM contest_problems WHERE problem_id = @id)
			OR EXISTS (SELECT 1 FROM tasks WHERE problem_id = @id AND state = 'running')`, problem))
		if err != nil || inUse {
			return err
		}
		for _, statement := range []string{
			"DELETE FROM tasks WHERE problem_id = @id",
			"DELETE FROM hack_openings WHERE problem_id = @id",
			"DELETE FROM hack_consents WHERE problem_id = @id",
			"DELETE FROM drafts WHERE problem_id = @id",
			"UPDATE problems SET version_id = NULL WHERE id = @id",
			"DELETE FROM version_files WHERE version_id IN (SELECT id FROM versions WHERE problem_id = @id)",
			"DELETE FROM version_definitions WHERE version_id IN (SELECT id FROM versions WHERE problem_id = @id)",
			"DELETE FROM versions WHERE problem_id = @id",
			"DELETE FROM problems WHERE id = @id",
		} {
			if err := tx.Exec(statement, problem).Error; err != nil {
				return err
			}
		}
		deleted = append(deleted, id)
		return nil
	})
	return deleted, err
}

// BankProblem is a problem with its description, ready to be searched.
type BankProblem struct {
	Problem
	Description
	// These are folded by UsernameKey. NamesKey holds the id and the titles in every language.
	NamesKey, SourceKey string   `gorm:"-"`
	TagKeys             []string `gorm:"-"`
}

// Bank is all of a site's problems, hidden ones too. It is shared, and must not be changed.
type Bank struct {
	// Problems are in order of number.
	Problems []BankProblem
	byID     map[string]*BankProblem
}

// Find returns nil if no problem has the id.
func (b *Bank) Find(id string) *BankProblem { return b.byID[id] }

// Numbered finds a problem by its number, such as "12" or "#12", or returns nil.
func (b *Bank) Numbered(text string) *BankProblem {
	number, _ := strconv.Atoi(strings.TrimPrefix(text, "#")) // No problem has the number 0.
	if i, found := slices.BinarySearchFunc(b.Problems, number, func(p BankProblem, number int) int { return p.Number - number }); found {
		return &b.Problems[i]
	}
	return nil
}

type keptBank struct {
	mutex    sync.Mutex
	revision int64
	bank     *Bank
}

// Bank reads all problems in one query, and keeps them until one changes.
func (s *Store) Bank(ctx context.Context) (*Bank, error) {
	revision, err := scan[int64](s.read(ctx).Raw(`SELECT COALESCE(MAX(revision), 0) FROM changes
		WHERE contest_id = ? AND subject = 'settings' OR contest_id = '' AND subject = 'bank'`, PracticeID))
	if err != nil {
		return nil, err
	}
	kept := Keep[keptBank](s, "the bank")
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.bank != nil && kept.revision >= revision {
		return kept.bank, nil
	}
	listed, err := all[BankProblem](s.problems(ctx).Select(problemColumns + stateColumns + ", tags, source, difficulty").Order("bank.number"))
	if err != nil {
		return nil, err
	}
	kept.bank, kept.revision = &Bank{listed, make(map[string]*BankProblem, len(listed))}, revision
	for i := range listed {
		p := &listed[i]
		p.NamesKey, p.SourceKey = UsernameKey(strings.Join(append(slices.Collect(maps.Values(p.Titles)), p.ID), "\n")), UsernameKey(p.Source)
		for _, tag := range p.Tags {
			p.TagKeys = append(p.TagKeys, UsernameKey(tag))
		}
		kept.bank.byID[p.ID] = p
	}
	return kept.bank, nil
}
