identity.title: Name, logo and notice
identity.name: The site's name
identity.notice: Notice on the home page
identity.notice_help: Up to {{.Max}} characters of Markdown, without images. Visitors see it too. Leave it empty for no notice.
identity.logo: Logo
identity.logo_help: A PNG, JPEG, GIF or WebP picture of up to {{.MiB}} MiB. Choose one that reads well on light and dark pages.
identity.remove_logo: Remove the logo
identity.error.long: The name has at most {{.Name}} characters, and the notice {{.Notice}}.
identity.error.logo_size: The logo is larger than the limit of {{.MiB}} MiB, or of {{.Pixels}} pixels a side. Make it smaller.
identity.error.logo_format: The logo is not a whole PNG, JPEG, GIF or WebP picture. SVG is not taken, since it can hold scripts, so export it as PNG.
audit.identity: Saved the site's name, logo and notice
