@import org.postrider.console.http.Input
@param Input input
@param String name
@param String label
@param String value = "true"
<label class="tick"><input type="checkbox" name="${name}" value="${value}" checked="${input.has(name, value)}">${label}</label>
