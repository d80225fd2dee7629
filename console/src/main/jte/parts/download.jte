@import org.postrider.console.http.Urls
@import org.postrider.console.pages.Page
@import org.postrider.console.service.NamedFile
@import org.postrider.console.service.SentFileService
@import org.postrider.model.text.Sizes
@param Page page
@param long id
@param NamedFile file
@param String linkKey = null
!{var proof = linkKey == null ? "" : "&" + SentFileService.LINK_KEY + "=" + Urls.encode(linkKey);}
<a class="button main file" href="${page.href("/runs/" + id + "/file?asSent=true&name=" + Urls.encode(file.key()) + proof)}">Download ${file.sentName()} (${Sizes.format(file.file().size())})</a>
