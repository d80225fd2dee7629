package org.postrider.console.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import org.postrider.console.http.Bodies;
import org.postrider.console.http.Refusal;
import org.postrider.console.pages.Notices;
import org.postrider.console.pages.Page;
import org.postrider.console.service.Reading;
import org.postrider.console.viewing.PageFile;
import org.postrider.console.viewing.PageText;
import org.postrider.console.viewing.Shelf;
import org.postrider.reports.api.Cancellation;
import org.postrider.reports.api.ReportException;
import org.postrider.reports.api.view.PageRange;
import org.postrider.reports.api.view.ViewLink;
import org.postrider.reports.api.view.ViewState;
import org.postrider.reports.runner.Fetched;
import org.postrider.reports.runner.Spool;

/**
 * Answers the frame in which a report's page shows. A report needs styles of its own, which the console's policy forbids.
 * In the frame they can neither restyle nor cover the console, and no script runs there.
 */
record ReportFrame(Context http, Page page) {
    private static final String STYLE = Bodies.resource("report-frame.css");

    /** The console's script must reach into the frame, to fit its height and to follow its links in place. */
    private static final String OWN_PAGES =
            "allow-same-origin allow-top-navigation-by-user-activation allow-popups allow-popups-to-escape-sandbox";

    /** A report server's HTML is not written here, so it is allowed nothing. */
    static String sandbox(Fetched rows) {
        return rows.isFromServer() ? "" : OWN_PAGES;
    }

    void show(Reading reading, ViewAddress asked, Cancellation cancellation) throws IOException, ReportException {
        try (Shelf.Loan<PageFile> pages =
                reading.pages(asked.state(), new PageRange(asked.page(), asked.page()), cancellation)) {
            ViewAddress address = asked.clampedTo(pages.item().index().count());
            try (var frame = new Spool()) {
                pages.item().read(address.page(), html -> write(html, address, frame));
                send(frame, OWN_PAGES);
            }
        }
    }

    void showServersPage(Fetched rows) throws IOException {
        send(rows.content().bytes(), sandbox(rows));
    }

    /** The console's own page for a refusal cannot show in a frame. */
    void refuse(Refusal refusal) {
        http.header("Content-Security-Policy", "default-src 'none'; frame-ancestors 'self'")
                .status(refusal.status())
                .contentType("text/plain; charset=utf-8")
                .result(Notices.ofRefusal(refusal.reason()).text().getBytes(UTF_8));
    }

    /** Each link holds the whole address, so the frame can be far larger than its page. */
    private void write(String html, ViewAddress address, Spool frame) throws IOException {
        try (var out = new BufferedWriter(new OutputStreamWriter(frame.output(), UTF_8))) {
            out.write("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>Page " + address.page()
                    + "</title><base target=\"_blank\"><style>" + STYLE + "</style></head>\n<body>\n");
            ViewLink.fill(
                    address.find().isEmpty() ? html : new PageText(html).marking(address.find(), address.match()),
                    link -> "target=\"_top\" href=\""
                            + page.href(path(link, address)).replace("&", "&amp;") + "\"",
                    out);
            out.write("</body></html>\n");
        }
    }

    private void send(Spool html, String sandbox) throws IOException {
        try (InputStream in = html.open()) {
            in.transferTo(
                    allow(sandbox).contentType("text/html; charset=utf-8").res().getOutputStream());
        }
    }

    private Context allow(String sandbox) {
        return http.header(
                "Content-Security-Policy",
                ("sandbox " + sandbox).strip()
                        + "; default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'self'");
    }

    private static String path(ViewLink link, ViewAddress here) {
        ViewState state = here.state();
        if (link instanceof ViewLink.Flip flip) {
            return here.at(state.flipping(flip.toggle()), here.page(), flip.toggle())
                    .path();
        }
        if (link instanceof ViewLink.Order order) {
            return here.at(state.sortedBy(order.sort()), order.page(), order.id())
                    .path();
        }
        if (link instanceof ViewLink.Jump jump) {
            return here.at(state, jump.page(), jump.id()).path();
        }
        return DrillThrough.path((ViewLink.DrillThrough) link, here);
    }
}
