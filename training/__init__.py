"""Makes the Calculation coach's weights. Only this needs a compiler."""
