package accountlist

import (
	"errors"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/auth"
)

func FuzzListReadsBackFromItsExport(f *testing.F) {
	for _, seed := range []string{
		"username,password,name,team\nada,correct horse,\"Ada, L\",Owls\nbob,,=1+1,007\n", "Title\r\n\r\nusername;name\r\nada;\xD6\xD0\r\n",
		"accounts\t1\nteam\tOwls\tteam1\tsecret word\n", "| username | name |\n|---|---|\n| ada | Ada |\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		list, err := read(raw)
		if err != nil {
			if notes, ok := errors.AsType[Notes](err); !ok || len(notes) == 0 {
				t.Errorf("the refusal is %#v", err)
			}
			return
		}
		var slips []auth.Slip
		for _, account := range list.Accounts {
			slips = append(slips, account.Slip)
		}
		if len(slips) > 0 {
			wantSlips(t, string(CSV(slips)), slips)
		}
	})
}
