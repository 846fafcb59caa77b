package store

import (
	"context"

	"gorm.io/gorm"
)

// Identity is how organizers have made the site their own. Each part is empty until it is set.
type Identity struct {
	// Notice is Markdown. Logo is the content of a PNG file.
	Name, Notice, Logo string
}

func (i *Identity) settings() map[string]*string {
	return map[string]*string{"name": &i.Name, "notice": &i.Notice, "logo": &i.Logo}
}

func (s *Store) Identity(ctx context.Context) (Identity, error) { return identityOf(s.read(ctx)) }

func identityOf(db *gorm.DB) (identity Identity, err error) {
	for name, value := range identity.settings() {
		if *value, err = scan[string](db.Raw("SELECT value FROM settings WHERE name = ?", name)); err != nil {
			break
		}
	}
	return identity, err
}

// ChangeIdentity lets change edit the identity as it is now, unless it returns an error.
func (s *Store) ChangeIdentity(ctx context.Context, change func(*Identity) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		identity, err := identityOf(tx)
		if err == nil {
			err = change(&identity)
		}
		for name, value := range identity.settings() {
			if err == nil {
				err = tx.Exec("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, []byte(*value)).Error
			}
		}
		return err
	})
}
