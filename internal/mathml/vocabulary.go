package mathml

import "strings"

// A symbol is what a command without arguments, or a character, stands for.
type symbol struct {
	text string
	kind kind
	// limits go above and below it in a displayed formula.
	limits bool
}

var symbols = func() map[string]symbol {
	all := map[string]symbol{}
	for chosen, list := range symbolLists {
		for name, text := range pairs(list) {
			all[name] = symbol{text, chosen, chosen == operator && !strings.HasSuffix(name, "int")}
			// The character itself may be typed too.
			if len(text) > 1 && !isLetter(text[0]) && !sharedCharacters[name] {
				all[text] = all[name]
			}
		}
	}
	for name := range set(`arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh`) {
		all[`\`+name] = symbol{name, operator, false}
	}
	for name := range set(`det gcd lcm inf lim liminf limsup max min Pr sup argmax argmin`) {
		all[`\`+name] = symbol{name, operator, true}
	}
	return all
}()

// sharedCharacters have the character of another command, whose kind the character takes when it is typed.
var sharedCharacters = set(`\lVert \rVert \bot \triangle \cdotp \dag \ddag \bigtriangleup`)

// symbolLists holds pairs of a name and its text.
var symbolLists = map[kind]string{
	ordinary: `\alpha α \beta β \gamma γ \delta δ \epsilon ϵ \varepsilon ε \zeta ζ \eta η \theta θ \vartheta ϑ \iota ι
		\kappa κ \lambda λ \mu μ \nu ν \xi ξ \omicron ο \pi π \varpi ϖ \rho ρ \varrho ϱ \sigma σ \varsigma ς \tau τ \upsilon υ
		\phi ϕ \varphi φ \chi χ \psi ψ \omega ω \Gamma Γ \Delta Δ \Theta Θ \Lambda Λ \Xi Ξ \Pi Π \Sigma Σ \Upsilon Υ \Phi Φ
		\Psi Ψ \Omega Ω \varGamma 𝛤 \varDelta 𝛥 \varTheta 𝛩 \varSigma 𝛴 \varPhi 𝛷 \varOmega 𝛺 \ell ℓ \hbar ℏ \imath ı \jmath ȷ
		\aleph ℵ \Re ℜ \Im ℑ \wp ℘ \N ℕ \Z ℤ \Q ℚ \R ℝ \Complex ℂ \infty ∞ \infin ∞ \partial ∂ \nabla ∇ \forall ∀ \exists ∃
		\exist ∃ \nexists ∄ \emptyset ∅ \empty ∅ \varnothing ∅ \neg ¬ \lnot ¬ \top ⊤ \bot ⊥ \angle ∠ \measuredangle ∡
		\triangle △ \triangledown ▽ \blacktriangle ▲ \blacktriangledown ▼ \square □ \Box □ \blacksquare ■ \Diamond ◊
		\lozenge ◊ \blacklozenge ⧫ \bigstar ★ \clubsuit ♣ \diamondsuit ♢ \heartsuit ♡ \spadesuit ♠ \flat ♭ \natural ♮
		\sharp ♯ \surd √ \checkmark ✓ \prime ′ \degree ° \textdegree ° \complement ∁ \circledR ® \copyright © \S § \P ¶
		\dag † \ddag ‡ \pounds £ \yen ¥ \euro € \vdots ⋮ \diagup ╱ \diagdown ╲ | | \vert | \| ‖ \Vert ‖ / / . . \backslash \
		\% % \$ $ \# # \& & \_ _ \textbackslash \ \textasciitilde ~ \textasciicircum ^ \textasciigrave ` + "`" + ` \textunderscore _
		\textbar | \textless < \textgreater > \textdollar $ \textbraceleft { \textbraceright } \textquotesingle '
		\textquotedbl " \textendash – \textemdash — \lq ‘ \rq ’ \LaTeX LaTeX \TeX TeX \KaTeX KaTeX`,
	operator: `\sum ∑ \prod ∏ \coprod ∐ \bigcup ⋃ \bigcap ⋂ \bigvee ⋁ \bigwedge ⋀ \bigoplus ⨁ \bigotimes ⨂ \bigodot ⨀
		\biguplus ⨄ \bigsqcup ⨆ \int ∫ \iint ∬ \iiint ∭ \oint ∮`,
	binary: `+ + - − * ∗ \ast ∗ \times × \div ÷ \cdot ⋅ \centerdot · \pm ± \mp ∓ \circ ∘ \bullet ∙ \star ⋆ \diamond ⋄
		\oplus ⊕ \ominus ⊖ \otimes ⊗ \oslash ⊘ \odot ⊙ \circledast ⊛ \bigcirc ◯ \boxplus ⊞ \boxminus ⊟ \boxtimes ⊠ \cup ∪
		\cap ∩ \sqcup ⊔ \sqcap ⊓ \uplus ⊎ \vee ∨ \lor ∨ \wedge ∧ \land ∧ \veebar ⊻ \barwedge ⊼ \setminus ∖ \smallsetminus ∖
		\And & \bmod mod \wr ≀ \dagger † \ddagger ‡ \triangleleft ◃ \triangleright ▹ \lhd ⊲ \rhd ⊳ \bigtriangleup △
		\ltimes ⋉ \rtimes ⋊ \intercal ⊺`,
	relation: `= = < < > > : : \lt < \gt > \le ≤ \leq ≤ \ge ≥ \geq ≥ \leqslant ⩽ \geqslant ⩾ \leqq ≦ \geqq ≧ \ne ≠ \neq ≠
		\nless ≮ \ngtr ≯ \nleq ≰ \ngeq ≱ \lneq ⪇ \gneq ⪈ \ll ≪ \gg ≫ \lll ⋘ \ggg ⋙ \lesssim ≲ \gtrsim ≳ \equiv ≡ \sim ∼
		\thicksim ∼ \backsim ∽ \nsim ≁ \simeq ≃ \approx ≈ \thickapprox ≈ \cong ≅ \ncong ≇ \asymp ≍ \doteq ≐ \fallingdotseq ≒
		\triangleq ≜ \coloneqq ≔ \coloneq ≔ \propto ∝ \prec ≺ \succ ≻ \preceq ⪯ \succeq ⪰ \preccurlyeq ≼ \in ∈ \isin ∈
		\notin ∉ \ni ∋ \subset ⊂ \sub ⊂ \supset ⊃ \subseteq ⊆ \sube ⊆ \supseteq ⊇ \subsetneq ⊊ \supsetneq ⊋ \subseteqq ⫅
		\subsetneqq ⫋ \nsubseteq ⊈ \nsupseteq ⊉ \sqsubset ⊏ \sqsubseteq ⊑ \mid ∣ \nmid ∤ \parallel ∥ \nparallel ∦ \perp ⊥
		\vdash ⊢ \dashv ⊣ \models ⊨ \bowtie ⋈ \smile ⌣ \frown ⌢ \therefore ∴ \because ∵ \to → \rightarrow → \rarr → \gets ←
		\leftarrow ← \larr ← \leftrightarrow ↔ \harr ↔ \Rightarrow ⇒ \rArr ⇒ \Rarr ⇒ \Leftarrow ⇐ \Leftrightarrow ⇔ \lrArr ⇔
		\longrightarrow ⟶ \longleftarrow ⟵ \longleftrightarrow ⟷ \Longrightarrow ⟹ \implies ⟹ \Longleftarrow ⟸
		\impliedby ⟸ \Longleftrightarrow ⟺ \iff ⟺ \mapsto ↦ \longmapsto ⟼ \uparrow ↑ \uarr ↑ \downarrow ↓ \darr ↓
		\updownarrow ↕ \Uparrow ⇑ \Downarrow ⇓ \nearrow ↗ \searrow ↘ \swarrow ↙ \nwarrow ↖ \nrightarrow ↛ \nRightarrow ⇏
		\leadsto ⇝ \rightsquigarrow ⇝ \hookrightarrow ↪ \hookleftarrow ↩ \twoheadrightarrow ↠ \rightleftharpoons ⇌
		\leftrightarrows ⇆ \rightleftarrows ⇄ \circlearrowleft ↺ \circlearrowright ↻ \curvearrowleft ↶ \curvearrowright ↷`,
	opening:     `( ( [ [ \{ { \[ [ \lparen ( \lbrack [ \lbrace { \langle ⟨ \lang ⟨ \lfloor ⌊ \lceil ⌈ \lvert | \lVert ‖ \llbracket ⟦`,
	closing:     `) ) ] ] \} } \] ] \rparen ) \rbrack ] \rbrace } \rangle ⟩ \rang ⟩ \rfloor ⌋ \rceil ⌉ \rvert | \rVert ‖ \rrbracket ⟧ ! ! ? ?`,
	punctuation: `, , ; ; \colon : \ldotp . \cdotp ⋅`,
	inner:       `\ldots … \dots … \dotsc … \dotso … \textellipsis … \cdots ⋯ \dotsb ⋯ \dotsm ⋯ \ddots ⋱`,
}

// spaces are in eighteenths of an em. Those of no width are commands that change nothing here.
var spaces = map[string]float64{
	`\,`: 3, `\thinspace`: 3, `\:`: 4, `\>`: 4, `\medspace`: 4, `\;`: 5, `\thickspace`: 5, "~": 6, `\space`: 6,
	`\ `:            6, //nolint:gocritic // The space is the command's name.
	`\nobreakspace`: 6, `\enspace`: 9, `\enskip`: 9, `\quad`: 18, `\qquad`: 36, `\!`: 0, `\negthinspace`: 0,
	`\allowbreak`: 0, `\nobreak`: 0, `\nonumber`: 0, `\notag`: 0, `\mathstrut`: 0, `\strut`: 0, `\relax`: 0, `\hfill`: 0, `\/`: 0, `\-`: 0,
}

var (
	fontSwitches = pairs(`\rm rm \bf bf \it it \tt tt \sf sf \cal cal`)
	mathFonts    = pairs(`\mathrm rm \mathbf bf \bold bf \mathit it \mathnormal it \mathtt tt \mathsf sf \mathbb bb \Bbb bb
		\mathcal cal \mathscr cal \mathfrak frak \frak frak \boldsymbol bi \bm bi \pmb bi`)
	textFonts = pairs(`\text rm \mbox rm \hbox rm \textrm rm \textup rm \textnormal rm \textbf bf \textit it \textsl it \emph it
		\texttt tt \textsf sf \textsc sc`)
	sizes = pairs(`\tiny 50% \scriptsize 70% \footnotesize 80% \small 90% \normalsize 100% \large 120% \Large 144% \LARGE 173%
		\huge 207% \Huge 249%`)
	bigSizes = pairs(`big 1.2em Big 1.8em bigg 2.4em Bigg 3em`)
	accents  = pairs(`\hat ˆ \widehat ˆ \tilde ˜ \widetilde ˜ \bar ¯ \vec → \dot ˙ \ddot ¨ \check ˇ \breve ˘ \acute ´ \grave ˋ
		\mathring ˚ \overrightarrow → \overleftarrow ← \overleftrightarrow ↔`)
	decorations    = pairs(`\overline overline \underline underline \boxed boxed \fbox boxed \cancel cancel \bcancel cancel \xcancel cancel \sout struck`)
	labelledArrows = pairs(`\xrightarrow → \xleftarrow ← \xleftrightarrow ↔ \xRightarrow ⇒ \xLeftarrow ⇐ \xLeftrightarrow ⇔ \xmapsto ↦ \xlongequal =`)
	colourCommands = set(`\red \green \blue \orange \purple \pink \gray`)
	textAccents    = map[string]string{"\\`": "\u0300", `\'`: "\u0301", `\^`: "\u0302", `\~`: "\u0303", `\"`: "\u0308"}
	kindCommands   = map[string]kind{
		`\mathord`: ordinary, `\mathop`: operator, `\mathbin`: binary, `\mathrel`: relation, `\mathopen`: opening,
		`\mathclose`: closing, `\mathpunct`: punctuation, `\mathinner`: inner,
	}
	levels = map[string]string{
		`\displaystyle`: ` displaystyle="true" scriptlevel="0"`, `\textstyle`: ` displaystyle="false" scriptlevel="0"`,
		`\scriptstyle`: ` displaystyle="false" scriptlevel="1"`, `\scriptscriptstyle`: ` displaystyle="false" scriptlevel="2"`,
	}
)

func pairs(list string) map[string]string {
	values := map[string]string{}
	for words := strings.Fields(list); len(words) > 0; words = words[2:] {
		values[words[0]] = words[1]
	}
	return values
}

func set(list string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		members[word] = true
	}
	return members
}
