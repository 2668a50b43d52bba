package org.jamoparser.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.Locale;

/**
 * Sends our log, and libraries' warnings, to standard error. Logback finds this class when the
 * first logger is asked for, so a command that asks for none pays nothing.
 */
public final class Logging extends ContextAwareBase implements Configurator {
  @Override
  public ExecutionStatus configure(LoggerContext loggers) {
    StandardError appender = new StandardError();
    appender.setContext(loggers);
    appender.start();
    Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
    root.addAppender(appender);
    root.setLevel(Main.DEBUG ? Level.INFO : Level.WARN);
    loggers.getLogger("org.jamoparser").setLevel(Main.DEBUG ? Level.DEBUG : Level.INFO);
    // Jetty's warnings quote the request, whose address can hold a user's text.
    loggers.getLogger("org.eclipse.jetty").setLevel(Level.OFF);
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  private static final class StandardError extends AppenderBase<ILoggingEvent> {
    @Override
    protected void append(ILoggingEvent event) {
      Level level = event.getLevel();
      String prefix =
          level.equals(Level.INFO) ? "" : level.toString().toLowerCase(Locale.ROOT) + ": ";
      System.err.println(prefix + event.getFormattedMessage());
      if (event.getThrowableProxy() != null) {
        System.err.print(ThrowableProxyUtil.asString(event.getThrowableProxy()));
      }
    }
  }
}
