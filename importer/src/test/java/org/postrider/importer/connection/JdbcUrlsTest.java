package org.postrider.importer.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdbcUrlsTest {
    private final List<String> advice = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SQL      | Data Source=ag;Integrated Security=SSPI;ApplicationIntent=ReadOnly;MultiSubnetFailover=True | jdbc:sqlserver://ag;databaseName=<database>;integratedSecurity=true;authenticationScheme=NTLM;applicationIntent=ReadOnly;multiSubnetFailover=true
            SQL      | server = tcp:sql01\\ERP,1500 ; database = "a;b" ; Encrypt=no; Connect Timeout=60; | jdbc:sqlserver://sql01\\ERP:1500;databaseName={a;b};encrypt=false;loginTimeout=60
            SQL      | Data Source=.\\SQLEXPRESS;Initial Catalog=erp;Failover Partner=sql02 | jdbc:sqlserver://<host>\\SQLEXPRESS;databaseName=erp;failoverPartner=sql02
            SQL      | Data Source=(local);Initial Catalog=${x};Integrated Security=False | jdbc:sqlserver://<host>;databaseName={$${x}}}
            SQL      | Server=a;Database=d;Failover Partner=tcp:b,1433 | jdbc:sqlserver://a;databaseName=d;failoverPartner=b
            SQLAZURE | Server=a.example.com;Database=d;Authentication=Active Directory Service Principal;Encrypt=Strict | jdbc:sqlserver://a.example.com;databaseName=d;authentication=ActiveDirectoryServicePrincipal;encrypt=strict
            OLEDB    | Provider=MSOLEDBSQL.1;Data Source=sql01;Initial Catalog=erp | jdbc:sqlserver://sql01;databaseName=erp
            ODBC     | Driver={ODBC Driver 18 for SQL Server};Server=sql01;Database=erp;TrustServerCertificate=yes | jdbc:sqlserver://sql01;databaseName=erp;trustServerCertificate=true
            ORACLE   | Data Source=ORCL | jdbc:oracle:thin:@ORCL
            ORACLE   | Data Source=ora01:1521/sales | jdbc:oracle:thin:@//ora01:1521/sales
            OLEDB    | Provider=OraOLEDB.Oracle;Data Source=(DESCRIPTION=(ADDRESS=(HOST = ora01))) | jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=ora01)))
            ODBC     | Driver={MySQL ODBC 8.0 Unicode Driver};Server=my01;Port=3307;Database=shop | jdbc:mysql://my01:3307/shop
            ODBC     | Driver={PostgreSQL Unicode};Server=pg01;Database=ledger | jdbc:postgresql://pg01/ledger
            TERADATA | Data Source=td01;Database=dw | jdbc:teradata://td01/DATABASE=dw
            """)
    void eachOptionIsInItsOwnDatabasesUrl(String provider, String text, String url) {
        assertThat(url(provider, text)).isEqualTo(url);
        assertThat(advice).noneMatch(it -> it.contains("not carried over"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SQL      | Server=a;Current Language=German;MARS=yes | not carried over: Current Language, MARS
            SQL      | Server=a;Failover Partner=b,1500          | port 1500 is not carried over
            SQL      | Server=np:a                               | give its name for TCP
            SQL      | Server=a;Authentication=Active Directory Interactive | cannot be used by a service
            SQL      | Server=a;what is this                     | cannot be read
            SQL      | ="Server=" & Parameters!Site.Value        | was an expression
            ORACLE   | Data Source=ORCL;Unicode=True             | not carried over: Unicode
            ODBC     | DSN=warehouse                             | Its provider is ODBC
            OLEDB-MD | Data Source=cube01                        | Its provider is OLEDB-MD
            """)
    void whatIsNotInTheUrlIsNamed(String provider, String text, String words) {
        url(provider, text);

        assertThat(advice).anyMatch(it -> it.contains(words));
    }

    @Test
    void noSecretIsInTheUrlOrInTheAdvice() {
        String url = url("SQL", "Server=a;User ID=reader;Password='s3;cr3t';Access Token=s3cr3t");

        assertThat(url + advice).contains("reader", "Access Token").doesNotContain("cr3t");
    }

    private String url(String provider, String text) {
        return JdbcUrls.of(
                new Connection(provider, text, false), new MissingValues(word -> "<" + word + ">", advice::add));
    }
}
