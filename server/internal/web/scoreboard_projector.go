package web

import "strconv"

const projectorRows = 12

// showProjector serves everyone as a visitor: the hall sees the screen, whoever is logged in.
func showProjector(r *request) error {
	r.viewer = r.viewer.Public()
	return r.showBoard("projector", fillProjector)
}

func streamProjector(r *request) error {
	r.viewer = r.viewer.Public()
	return r.streamBoard("projector", fillProjector)
}

type projectorPage struct {
	boardView
	Number, Next, Count int
}

func fillProjector(r *request, view boardView) (any, error) {
	page := projectorPage{boardView: view, Count: max(1, (len(view.Rows)+projectorRows-1)/projectorRows)}
	number, _ := strconv.Atoi(r.gin.Query("page"))
	page.Number = min(max(number, 1), page.Count)
	page.Next = page.Number%page.Count + 1
	rows := view.Rows[(page.Number-1)*projectorRows:]
	page.Table = r.boardTable(view.Standings, rows[:min(len(rows), projectorRows)])
	return page, nil
}
