package board

import (
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const projectorRows = 12

// ShowProjector serves everyone as a visitor: the hall sees the screen, whoever is logged in.
func ShowProjector(r *kit.Request) error {
	r.Viewer = r.Viewer.Public()
	return showBoard(r, "projector", fillProjector)
}

func StreamProjector(r *kit.Request) error {
	r.Viewer = r.Viewer.Public()
	return streamBoard(r, "projector", fillProjector)
}

type projectorPage struct {
	boardView
	Number, Next, Count int
}

func fillProjector(r *kit.Request, view boardView) (any, error) {
	page := projectorPage{boardView: view, Count: max(1, (len(view.Rows)+projectorRows-1)/projectorRows)}
	number, _ := strconv.Atoi(r.Gin.Query("page"))
	page.Number = min(max(number, 1), page.Count)
	page.Next = page.Number%page.Count + 1
	rows := view.Rows[(page.Number-1)*projectorRows:]
	page.Table = loadBoardTable(r, view.Standings, rows[:min(len(rows), projectorRows)])
	return page, nil
}
