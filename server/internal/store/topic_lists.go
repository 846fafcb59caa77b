package store

import (
	"context"

	"gorm.io/gorm"
)

// TopicList is an ordered choice of problems, hidden ones included.
type TopicList struct {
	ID             int64
	Title, Summary string
	ProblemIDs     []string `gorm:"->;column:problem_ids;serializer:json"`
}

func topicLists(db *gorm.DB) *gorm.DB {
	return db.Select(`id, title, summary, (SELECT json_group_array(problem_id ORDER BY position) FROM topic_list_problems
		WHERE list_id = topic_lists.id) AS problem_ids`)
}

// TopicLists returns them all, the oldest first.
func (s *Store) TopicLists(ctx context.Context) ([]TopicList, error) {
	return all[TopicList](topicLists(s.read(ctx)).Order("id"))
}

func (s *Store) TopicList(ctx context.Context, id int64) (*TopicList, error) {
	return one[TopicList](topicLists(s.read(ctx)).Where("id = ?", id))
}

// ChangeTopicList lets change edit a list as it is now, or fill a new one if the id is 0. It returns the list's id.
func (s *Store) ChangeTopicList(ctx context.Context, id int64, change func(*TopicList) error) (int64, error) {
	list := &TopicList{}
	err := s.write(ctx, func(tx *gorm.DB) (err error) {
		if id != 0 {
			if list, err = one[TopicList](topicLists(tx).Where("id = ?", id)); err != nil {
				return err
			}
		}
		if err := change(list); err != nil {
			return err
		}
		if err := tx.Save(list).Error; err != nil {
			return err
		}
		id = list.ID
		if err := tx.Exec("DELETE FROM topic_list_problems WHERE list_id = ?", id).Error; err != nil {
			return err
		}
		for i, problemID := range list.ProblemIDs {
			// A problem that is named twice keeps its first place, and one that has just been deleted gets none.
			err := tx.Exec("INSERT OR IGNORE INTO topic_list_problems SELECT ?, id, ? FROM problems WHERE id = ?", id, i+1, problemID).Error
			if err != nil {
				return err
			}
		}
		return nil
	})
	return id, err
}

func (s *Store) DeleteTopicList(ctx context.Context, id int64) error {
	return s.exec(ctx, "DELETE FROM topic_lists WHERE id = ?", id)
}
