@import org.postrider.console.http.Input
@param Input input
@param String name
@param String label
@param String hint = ""
@param String type = "text"
@param boolean required = false
<label>${label}<input type="${type}" name="${name}" value="${input.typed(name)}" placeholder="${hint}" required="${required}"></label>
