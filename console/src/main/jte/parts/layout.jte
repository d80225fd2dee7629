@import org.postrider.console.pages.Page
@param Page page
@param String title
@param gg.jte.Content content
@param int refresh = 0
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Postrider</title>
  <link rel="stylesheet" href="${page.href("/assets/console.css")}">
  <link rel="icon" href="${page.href("/assets/icon.svg")}">
  <script src="${page.href("/assets/console.js")}" defer></script>
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header>
  <a class="brand" href="${page.href("/")}"><img src="${page.href("/assets/icon.svg")}" alt="" width="24" height="24">Postrider</a>
  @if(page.caller() != null)
    <nav aria-label="Main">
      @for(var link : page.menu())
        <a href="${page.href(link.getValue())}" aria-current="${page.current(link.getValue())}">${link.getKey()}</a>
      @endfor
    </nav>
    <form class="me" method="post" action="${page.href("/sign-out")}">
      <input type="hidden" name="csrf" value="${page.csrf()}">
      <a href="${page.href("/account")}" aria-current="${page.current("/account")}">${page.caller().name()}</a>
      <button class="quiet">Sign out</button>
    </form>
  @endif
</header>
@if(page.notice() != null)
  <p class="notice ${page.notice().isBad() ? "bad" : "good"}" role="${page.notice().isBad() ? "alert" : "status"}">${page.notice().text()}</p>
@endif
<main id="main" data-refresh="${refresh}">
  ${content}
  @if(page.caller() != null)
    <p class="foot">As of ${page.exactly(page.now().toInstant())}. Times are in ${page.now().getZone().getId()}.</p>
  @endif
</main>
</body>
</html>
