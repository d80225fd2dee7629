# Runs the queries of export.sql with your Windows login, and saves each result whole:
#
#   .\export.ps1 -Server sql01 -Out export
param(
    [Parameter(Mandatory)] [string] $Server,
    [Parameter(Mandatory)] [string] $Out,
    [string] $Catalog = 'ReportServer'
)
$ErrorActionPreference = 'Stop'

$script = Get-Content -Raw (Join-Path $PSScriptRoot 'export.sql')
New-Item -ItemType Directory -Force $Out | Out-Null
foreach ($part in [regex]::Matches($script, '(?ms)^-- (\w+): (\S+)\s+(SELECT.*?;)')) {
    $database = if ($part.Groups[1].Value -eq 'msdb') { 'msdb' } else { $Catalog }
    $adapter = New-Object System.Data.SqlClient.SqlDataAdapter $part.Groups[3].Value, "Server=$Server;Database=$database;Integrated Security=true"
    $adapter.SelectCommand.CommandTimeout = 600
    $table = New-Object System.Data.DataTable
    $count = $adapter.Fill($table)
    $table.Rows | Select-Object -Property $table.Columns.ColumnName |
        Export-Csv -NoTypeInformation -Encoding UTF8 -Path (Join-Path $Out $part.Groups[2].Value)
    Write-Host "$($part.Groups[2].Value): $count rows"
}
