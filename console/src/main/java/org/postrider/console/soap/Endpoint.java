package org.postrider.console.soap;

import org.postrider.console.http.Bodies;

/** A version of the web service. */
enum Endpoint {
    OF_2005("2005", "http://schemas.microsoft.com/sqlserver/2005/06/30/reporting/reportingservices"),
    OF_2010("2010", "http://schemas.microsoft.com/sqlserver/reporting/2010/03/01/ReportServer");

    private final String year;
    private final String namespace;

    Endpoint(String year, String namespace) {
        this.year = year;
        this.namespace = namespace;
    }

    String file() {
        return "ReportService" + year + ".asmx";
    }

    String namespace() {
        return namespace;
    }

    /** Clients make their methods from it, so the number of arguments is that of the original. */
    String wsdl(String location) {
        String wsdl = Bodies.resource("service.wsdl");
        return (this == OF_2005 ? wsdl.replaceFirst("\\s*<[^>]*name=\"SiteUrl\"[^>]*>", "") : wsdl)
                .replace("{namespace}", namespace)
                .replace("{service}", "ReportingService" + year)
                .replace("{location}", Envelopes.escaped(location));
    }
}
