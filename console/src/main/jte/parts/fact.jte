@param String label
@param String value
@if(value != null)
  <dt>${label}</dt>
  <dd>${value}</dd>
@endif
